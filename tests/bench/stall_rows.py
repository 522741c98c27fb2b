"""The longest frame of the real window with no threads, as it would be in a browser."""

import select
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from inputs import write_class, written
from measure import ENGINE_PROBE, HITBOX, Row, duration, output_of
from screen import open_screen
from window_rows import first_open_page

LONGEST = 0.05
PATIENCE = 120
ENDLESS = "def hits(a, b):\n    while True:\n        x = [0] * 99\n"


class User:
    def __init__(self, screen, window, config, lesson):
        self.screen, self.window = screen, window
        self.place = config, lesson, first_open_page(lesson)

    def do(self, *action):
        tool = Path(sys.prefix) / "bin" / "xdotool"
        display = {"DISPLAY": self.screen.environment["DISPLAY"]}
        subprocess.run([tool, *map(str, action)], env=display, check=True)
        # The program says "idle" only once, so a pause in its frames must do.
        self.wait_for_rest(quiet=0.3, most=4)

    def click(self, *names):
        for point in output_of(ENGINE_PROBE, "clicks", *self.place, *names).splitlines():
            self.do("mousemove", *point.split())
            self.do("click", 1)

    def enter(self, text):
        self.do("key", "ctrl+a")
        self.do("type", text)
        self.do("key", "Return")

    def wait_for_rest(self, quiet=0.9, most=PATIENCE):
        deadline = time.monotonic() + most
        frames = [self.window.process.stdout]
        while time.monotonic() < deadline and select.select(frames, [], [], quiet)[0]:
            self.window.next_line()

    def wait_for_file(self, path):
        deadline = time.monotonic() + PATIENCE
        while not path.exists():
            assert time.monotonic() < deadline, f"{path.name} was not made"
            time.sleep(0.1)


def stalls(folder):
    endless = written(folder / "endless.py", ENDLESS)
    answers = write_class(folder / "class", 30)
    written(answers / "endless.py", ENDLESS)
    rows = []

    @contextmanager
    def using(work, lesson, *options):
        config = Path(tempfile.mkdtemp(dir=folder))
        report = config / "longest"
        settings = {
            "HITBOX_THREADS": "0",
            "XDG_CONFIG_HOME": str(config),
            "FRAME_PROBE_LONGEST": str(report),
            # With no dialog of the desktop's, the program shows its own.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "PATH": str(config),
        }
        page = [] if "--page" in options else ["--page", first_open_page(lesson)]
        with screen.window(HITBOX, lesson, *page, *options, **settings) as window:
            user = User(screen, window, config / "probe", lesson)
            window.wait_until_idle()
            user.do("search", "--name", "Hitbox Lab", "windowmove", 0, 0, "windowfocus", "--sync")
            yield user
            wall, cpu, drawn = map(float, report.read_text().split())
        ours = f"{duration(wall)} (CPU: {duration(cpu)})"
        peer = f"with drawing {duration(drawn)}"
        rows.append(Row(f"no threads, {work}", ours, peer, goal="50 ms", met=wall < LONGEST))

    with open_screen(folder) as screen:
        # Mesa compiles the map's shader when it first meets it, and then keeps that on the disk.
        with using("warming up", "box-box") as user:
            user.do("key", "m")
        with using("endless code", "box-box", "--code", endless) as user:
            for key in "m", "ctrl+e":
                user.do("key", key)
                user.wait_for_rest()
        yield rows.pop()
        with using("map", "bounce-side") as user:
            user.do("key", "m")
            user.wait_for_rest()
        yield rows.pop()
        with using("marking a class", "box-box") as user:
            user.click("File", "Mark a folder…", "Choose folder…")
            user.enter(answers)
            user.wait_for_rest()
            user.do("mousemove", *save_button(user), "click", 1)
            user.enter(folder / "report.html")
            user.wait_for_file(folder / "report.html")
        yield rows.pop()
        with using("Invaders", "invaders", "--page", 1) as user:
            user.wait_for_rest()
            user.do("key", "space")
            user.window.frame_times(300)
        yield rows.pop()
        for ending in "png", "svg", "pdf", "pptx", "gif", "html":
            with using(f"export to {ending}", "bounce-side") as user:
                user.do("key", "m")
                user.click("File", "Export…", "Content", "The whole lesson", "File name")
                user.enter(folder / f"a.{ending}")
                number = "-001" if ending in ("png", "svg") else ""
                user.wait_for_file(folder / f"a{number}.{ending}")
            yield rows.pop()


def save_button(user):
    names = "File", "Mark a folder…", "Save report…"
    return output_of(ENGINE_PROBE, "clicks", *user.place, *names).split()[-2:]

"""Real windows on a screen of their own, with software OpenGL, watched by the frame probe."""

import itertools
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from measure import BUILD

PATIENCE = 20


class Window:
    def __init__(self, command, environment):
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            list(map(str, command)), env=environment, stdout=subprocess.PIPE, bufsize=0
        )

    def next_line(self):
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "the window is stuck"
        line = self.process.stdout.readline().strip()
        assert line, f"{self.process.args} has ended"
        return line

    def next_frame(self):
        """When the next frame was shown."""
        return float(self.next_line())

    def wait_until_idle(self):
        while self.next_line() != b"idle":
            pass

    def frame_times(self, count):
        shown = [self.next_frame() for _ in range(count + 1)]
        return [after - before for before, after in itertools.pairwise(shown)]

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((each / "schedstat").read_text().split()[0]) for each in threads) / 1e9

    def peak_memory(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024


class Screen:
    def __init__(self, name, folder):
        self.environment = {
            "DISPLAY": name,
            "HOME": str(folder),
            # LD_PRELOAD cannot hold a path with a space, and LD_LIBRARY_PATH can.
            "LD_LIBRARY_PATH": f"{sys.prefix}/lib:{BUILD}",
            "LD_PRELOAD": "libframe_probe.so",
        }

    @contextmanager
    def window(self, *command, **settings):
        window = Window(command, self.environment | settings)
        with window.process:
            try:
                yield window
            finally:
                window.process.kill()


@contextmanager
def open_screen(folder):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        "1920x1080x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Screen(f":{int(server.stdout.readline())}", folder)
        finally:
            server.terminate()

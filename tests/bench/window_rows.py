"""The real window at 1920x1080 on software OpenGL, against a bare ImGui window."""

import itertools
import statistics
import tempfile
import time
import tomllib
from pathlib import Path

from inputs import write_long_code, write_scene
from measure import (
    BUILD,
    ENGINE_PROBE,
    HITBOX,
    LESSONS,
    MEGABYTE,
    Row,
    cost,
    duration,
    lessons,
    output_of,
    size,
)
from screen import PATIENCE, open_screen

BARE_WINDOW = BUILD / "bare_window"
CROWD = LESSONS / "many-bodies" / "scenes" / "two-thousand.toml"
FOREST = LESSONS / "trees" / "scenes" / "two-thousand.toml"
WARM_FRAMES = 10
TIMED_FRAMES = 60
FRAME = 0.016


def timed_frames(window):
    window.wait_until_idle()
    return window.frame_times(WARM_FRAMES + TIMED_FRAMES)[WARM_FRAMES:]


def bare_frame(screen):
    with screen.window(BARE_WINDOW) as window:
        return statistics.median(window.frame_times(5 * TIMED_FRAMES))


def frame_row(work, times, floor, most=None):
    ours, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return Row(
        work,
        f"{duration(ours)} (95%: {duration(slow)})",
        f"bare {duration(floor)}",
        f"{ours / floor:.1f}x as long",
        f"{most}x, 16 ms" if most else "16 ms",
        ours < FRAME and (not most or ours <= most * floor),
    )


def pace_row(work, times):
    """A game waits for each sixtieth of a second, so what counts is whether it keeps up."""
    rate = len(times) / sum(times)
    slow = statistics.quantiles(times, n=20)[-1]
    ours = f"{rate:.0f} frames/s (95%: {duration(slow)})"
    return Row(work, ours, goal="60", met=round(rate) >= 60)


def wait_for_setting(path, key, unlike=None):
    """The value that the program stores, once there is one that differs from `unlike`."""
    deadline = time.monotonic() + PATIENCE
    while True:
        value = tomllib.loads(path.read_text()).get(key) if path.exists() else None
        if value and value != unlike:
            return value
        assert time.monotonic() < deadline, f"the drag missed: {path.name} has no new {key}"
        time.sleep(0.02)


def first_open_page(lesson, scene=None):
    """A page that asks for a prediction hides most of its picture, which would flatter it. One of
    the lesson's own scenes is shown on its own page, if it can be."""
    pages = tomllib.loads((LESSONS / lesson / "lesson.toml").read_text())["page"]
    return min(
        (bool(scene) and page.get("scene") != scene.stem, number)
        for number, page in enumerate(pages, 1)
        if page.get("task", {}).get("kind") != "predict" and "play" not in page
    )[1]


def drag(screen, folder, what, lesson, *options, scene=None):
    """Frame times and peak memory. What the program stores afterwards proves that the drag took."""
    reach, stored, key = {
        "body": ("60 45", "settings.toml", "has_dragged"),
        "background": ("60 45", "last-scene.toml", "view"),
        "slider": ("150 0", "last-scene.toml", "step"),
    }[what]
    config = Path(tempfile.mkdtemp(dir=folder))
    proof = config / "hitbox" / stored
    page = first_open_page(lesson, scene)
    grip = output_of(ENGINE_PROBE, what, config, lesson, page, *([scene] if scene else [])).strip()
    gesture = f"{grip} {reach} {WARM_FRAMES + TIMED_FRAMES}"
    command = HITBOX, lesson, "--page", page, *options, *(["--scene", scene] if scene else [])
    untouched = None
    if what == "background":
        with screen.window(*command, XDG_CONFIG_HOME=str(config)):
            untouched = wait_for_setting(proof, key)
    with screen.window(*command, XDG_CONFIG_HOME=str(config), FRAME_PROBE_DRAG=gesture) as window:
        times = timed_frames(window)
        wait_for_setting(proof, key, untouched)
        return times, window.peak_memory()


def memory_row(work, memory, floor, most):
    ratio = f"{memory / floor:.1f}x"
    return Row(
        work, size(memory), f"bare {size(floor)}", ratio, f"{most} MB", memory < most * MEGABYTE
    )


def bare_memory(screen):
    with screen.window(BARE_WINDOW) as window:
        window.frame_times(WARM_FRAMES)
        return window.peak_memory()


def dragging(folder):
    with open_screen(folder) as screen:
        floor = bare_frame(screen)
        peaks = []
        for lesson in (each for each in lessons() if each["part"] != "games"):
            times, memory = drag(screen, folder, "body", lesson["id"])
            peaks.append(memory)
            yield frame_row(f"drag, {lesson['id']}", times, floor, lesson["part"] == "core" and 2)
        yield memory_row("memory, most in any drag", max(peaks), bare_memory(screen), 200)


def heavy_dragging(folder):
    """Drags that change the whole stage, or whose scene or code is far larger than a lesson's."""
    tank = {"name": "tank", "shape": "box", "x": 500, "y": 400, "w": 60, "h": 40}
    coins = {"name": "coin", "group": "coins", "shape": "box", "x": 0, "y": 0, "w": 6, "h": 6}
    scatter = {"count": 9999, "w": 1200, "h": 800, "seed": 1}
    hoard = write_scene(folder / "hoard.toml", [tank, coins | {"scatter": scatter}])
    sprites = [
        {"name": name, "shape": "sprite", "x": at, "y": at, "pixels": checks(side)}
        for name, at, side in [("a", 400, 128), ("b", 0, 1024)]
    ]
    code = write_long_code(folder, 1000)
    drags = [
        ("pan, bounce-side", "background", None, "bounce-side"),
        ("drag, 2,000 balls, grid", "body", CROWD, "many-bodies", "--rule", "grid"),
        ("drag, 2,000 balls, all pairs", "body", CROWD, "many-bodies", "--rule", "all-pairs"),
        ("drag, 2,000 balls, quadtree", "body", FOREST, "trees", "--rule", "quadtree"),
        ("drag, 2,000 balls, box tree", "body", FOREST, "trees", "--rule", "box-tree"),
        ("drag, 10,000 boxes", "body", hoard, "coins"),
        ("drag, a 1024x1024 sprite", "body", write_scene(folder / "s.toml", sprites), "pixel-mask"),
        ("drag, 1,000 functions", "body", None, "box-box", "--code", code),
    ]
    with open_screen(folder) as screen:
        floor = bare_frame(screen)
        for work, what, scene, *arguments in drags:
            yield frame_row(work, drag(screen, folder, what, *arguments, scene=scene)[0], floor)


def checks(side):
    return [("##.." * side)[row % 4 :][:side] for row in range(side)]


def seeking(folder):
    with open_screen(folder) as screen:
        times, _ = drag(screen, folder, "slider", "many-bodies", "--rule", "all-pairs", scene=CROWD)
        yield frame_row("seek in 1,000,000 steps", times, bare_frame(screen))


def easing(folder):
    """Play takes a key step each second, and the frames in between are those of its transition."""
    rest = 0.4
    with open_screen(folder) as screen:
        floor = bare_frame(screen)
        for lesson, page in ("bounce-side", 1), ("shield-erosion", 10), ("polygon-polygon", 1):
            command = HITBOX, lesson, "--page", page
            if lesson == "shield-erosion":
                command += "--set", "alien.x=15", "--set", "alien.y=12"
            config = tempfile.mkdtemp(dir=folder)
            with screen.window(
                *command, XDG_CONFIG_HOME=config, FRAME_PROBE_KEY=str(ord(" "))
            ) as window:
                window.wait_until_idle()
                shown, times = [], []
                while len(times) < TIMED_FRAMES // 2:
                    if (line := window.next_line()) != b"idle":
                        shown.append(float(line))
                    times = [b - a for a, b in itertools.pairwise(shown) if b - a < rest]
            yield frame_row(f"transition, {lesson}", times, floor)


def games(folder):
    frames = 2500
    with open_screen(folder) as screen:
        peaks = []
        for game in (each["id"] for each in lessons() if each["part"] == "games"):
            with screen.window(HITBOX, game, FRAME_PROBE_KEY=str(ord(" "))) as window:
                yield pace_row(f"playing {game}", timed_frames(window))
                peaks.append(window.peak_memory())
        own = LESSONS.parent / "tests/device/games/breakout.py"
        with screen.window(HITBOX, own, FRAME_PROBE_KEY=str(ord(" "))) as window:
            yield pace_row("playing your own game, 200 lines", timed_frames(window))
            peaks.append(window.peak_memory())
        yield memory_row("memory, most in any game", max(peaks), bare_memory(screen), 300)
    rate = frames / cost(HITBOX, "play", "invaders", "--frames", frames).seconds
    ratio = f"{rate / 60:.0f}x as fast"
    yield Row(
        "Invaders, no display", f"{rate:,.0f} frames/s", "60 frames/s", ratio, "5,000", rate >= 5000
    )
    played = cost(ENGINE_PROBE, "rewind", own, own.with_suffix(".keys"))
    longest, frames = played.output.split()
    yield Row(
        f"into any of its {int(frames):,} frames",
        f"{duration(float(longest))}, {size(played.memory)}",
        goal="250 ms, 300 MB",
        met=float(longest) < 0.25 and played.memory < 300 * MEGABYTE,
    )
    command = HITBOX, "play", own, "--keys", own.with_suffix(".keys"), "--frames", frames
    rate = int(frames) / cost(*command).seconds
    yield Row("your own game, no display", f"{rate:,.0f} frames/s", goal="5,000", met=rate >= 5000)


def start(folder):
    def first_frame(screen, program):
        with screen.window(program) as window:
            return window.next_frame() - window.started

    with open_screen(folder) as screen:
        pairs = [(first_frame(screen, HITBOX), first_frame(screen, BARE_WINDOW)) for _ in range(9)]
    ours, floor = map(statistics.median, zip(*pairs, strict=True))
    ratio = ours / floor
    yield Row(
        "start to first frame",
        duration(ours),
        f"bare {duration(floor)}",
        f"{ratio:.1f}x as long",
        "1.5x",
        ratio <= 1.5,
    )


def idle(folder):
    with open_screen(folder) as screen, screen.window(HITBOX, "bounce-side") as window:
        window.wait_until_idle()
        time.sleep(1)
        before = window.cpu_seconds()
        time.sleep(3)
        share = (window.cpu_seconds() - before) / 3
    yield Row("idle window", f"{share:.2%} of a core", goal="1%", met=share < 0.01)

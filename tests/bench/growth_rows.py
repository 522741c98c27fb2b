"""Each command, format and lesson at its usual size and at ten times that."""

import tomllib

from inputs import write_class, write_long_code, write_scene, written
from measure import HITBOX, LESSONS, Row, cost, duration, lessons, size
from slide_rows import LONG_RUN

# Ten times the job, with room for the noise of timing.
MOST_GROWTH = 12
LENGTHS = "x", "y", "w", "h", "r", "x2", "y2", "vx", "vy", "points"


def growth(work, arguments_for):
    """`arguments_for` gives the command's arguments for 1 or 10 times the usual job."""
    usual, large = (
        cost(HITBOX, *arguments_for(times), runs=runs) for times, runs in [(1, 3), (10, 1)]
    )
    time, memory = large.seconds / usual.seconds, large.memory / usual.memory
    return Row(
        work,
        f"{duration(large.seconds)}, {size(large.memory)}",
        f"usual {duration(usual.seconds)}, {size(usual.memory)}",
        f"{time:.1f}x time, {memory:.1f}x space",
        f"{MOST_GROWTH}x",
        max(time, memory) <= MOST_GROWTH,
    )


def commands(folder):
    def script(times):
        loop = f"for i in range({50_000 * times}):\n    cells[i % 1000, i // 1000] = i\n"
        return "exec", written(folder / "script.py", f"cells = {{}}\n{loop}")

    def long_code(times):
        return "code", "box-box", "--code", write_long_code(folder, 100 * times)

    def crowd(count):
        balls = {"name": "ball", "group": "balls", "shape": "circle", "x": 5, "y": 5, "r": 3}
        scatter = {"count": count, "w": count, "h": 360, "seed": 1}
        scene = write_scene(folder / "crowd.toml", [balls | {"scatter": scatter}])
        return "many-bodies", "--rule", "grid", "--scene", scene

    def long_lesson(times):
        lesson = folder / f"lesson-{times}"
        cost(HITBOX, "new", lesson, runs=1)
        with (lesson / "lesson.toml").open("a") as manifest:
            manifest.write('\n[[page]]\ntitle = "More"\ntext = "More *words*."\n' * 10 * times)
        return "validate", lesson

    listing = cost(HITBOX, "list")
    yield Row("list", f"{duration(listing.seconds)}, {size(listing.memory)}")
    yield growth("exec, 500,000 dict items", script)
    yield growth("run, 5,000 bodies", lambda times: ("run", *crowd(500 * times), "--json"))
    yield growth("run --steps, 1,000 bodies", lambda times: ("run", *crowd(100 * times), "--steps"))
    yield growth("code, 1,000 functions", long_code)
    yield growth(
        "check, 300 files",
        lambda times: ("check", "box-box", write_class(folder / f"class-{times}", 30 * times)),
    )
    yield growth("play, 2,500 frames", lambda times: ("play", "invaders", "--frames", 250 * times))
    yield growth("validate, 100 more pages", long_lesson)


def formats(folder):
    for ending in "png", "svg", "pdf", "pptx", "gif", "html":
        output = "-o", folder / f"slides.{ending}"
        yield growth(
            f"export, 100 steps as {ending}",
            lambda times, output=output: (
                "export",
                *LONG_RUN,
                "--step",
                f"1-{10 * times}",
                *output,
            ),
        )
    for name, options in ("a slide", ()), ("a map", ("--map",)):
        command = "export", "bounce-side", *options, "-o", folder / "large.png", "--size"
        yield growth(
            f"export, {name} at 6072x3415",
            lambda times, command=command: (*command, {1: "1920x1080", 10: "6072x3415"}[times]),
        )


def scaled(value, times):
    return [scaled(item, times) for item in value] if isinstance(value, list) else value * times


def enlarged(bodies, times):
    """More of each grouped body; or with no groups, taller sprites or else longer lengths."""
    if any("group" in body for body in bodies):
        return [
            body | {"name": f"{body['name']}_copy{copy}" if copy else body["name"]}
            for body in bodies
            for copy in range(times if "group" in body else 1)
        ]
    if any("pixels" in body for body in bodies):
        return [
            body | {"pixels": body["pixels"] * times} if "pixels" in body else body
            for body in bodies
        ]
    return [
        body | {key: scaled(body[key], times) for key in LENGTHS if key in body} for body in bodies
    ]


def each_lesson(folder):
    for lesson in (each["id"] for each in lessons()):
        name = tomllib.loads((LESSONS / lesson / "lesson.toml").read_text()).get("scene", "start")
        bodies = tomllib.loads((LESSONS / lesson / "scenes" / f"{name}.toml").read_text())["body"]

        def slide(times, lesson=lesson, bodies=bodies):
            scene = write_scene(folder / "scene.toml", enlarged(bodies, times))
            return "export", lesson, "--scene", scene, "-o", folder / "slide.png"

        yield growth(f"slide of {lesson}", slide)

"""The page in Chromium on SwiftShader, against Pyodide. web_probe.mjs takes the measurements."""

import json
import statistics

from measure import HERE, MEGABYTE, Row, duration, faster, lessons, output_of, size
from window_rows import FRAME, first_open_page


def probe(*words):
    return json.loads(output_of("node", HERE / "web_probe.mjs", *words))


def starting():
    ours, theirs = probe("start", "ours"), probe("start", "pyodide")
    sizes = [f"{each['bytes'] / 1e6:.2f} MB" for each in (ours, theirs)]
    ratio = f"{theirs['bytes'] / ours['bytes']:.1f}x as small"
    met = ours["bytes"] < 2.5e6
    yield Row("page: download, gzipped", sizes[0], f"Pyodide {sizes[1]}", ratio, "2.5 MB", met)
    yield faster("page: start to first frame", ours["seconds"], theirs["seconds"], "Pyodide", 3)


def scripts():
    times = probe("exec", *sorted((HERE / "workloads").glob("*.py")))
    ours, theirs = (statistics.geometric_mean(times[each]) for each in ("ours", "pyodide"))
    yield faster("page: exec, geometric mean", ours, theirs, "Pyodide", 3)


def frames_row(work, times, most):
    ours, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    text = f"{duration(ours)} (95%: {duration(slow)})"
    return Row(work, text, goal=f"{most * 1000:.0f} ms", met=ours < most)


def dragging():
    drags = []
    for lesson in (each["id"] for each in lessons() if each["part"] == "core"):
        drags.append(probe("drag", f"#lesson={lesson}&page={first_open_page(lesson)}"))
        yield frames_row(f"page: drag, {lesson}", drags[-1]["whole"], FRAME)
        yield frames_row("  our share, CPU slowed 4x", drags[-1]["slowed"], FRAME / 2)
    idle = sum(drag["idleFrames"] for drag in drags)
    yield Row("page: idle", f"{idle} frames", goal="0", met=idle == 0)
    memory = max(drag["memory"] for drag in drags)
    yield Row(
        "page: memory, most in any drag", size(memory), goal="300 MB", met=memory < 300 * MEGABYTE
    )


def page(_folder):
    yield from starting()
    yield from scripts()
    yield from dragging()

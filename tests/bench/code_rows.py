"""The interpreter against CPython."""

import re
import statistics
import sys

from inputs import write_class
from measure import (
    ENGINE_PROBE,
    HERE,
    HITBOX,
    LESSONS,
    Row,
    cost,
    duration,
    faster,
    own_timing,
    peer,
)


def scripts(_folder):
    ratios = []
    for path in sorted((HERE / "workloads").glob("*.py")):
        ours, theirs = cost(HITBOX, "exec", path), cost(sys.executable, path)
        assert ours.output == theirs.output, f"{path} prints something else under CPython"
        ratios.append(theirs.seconds / ours.seconds)
        yield faster(f"exec {path.stem}", ours.seconds, theirs.seconds, "CPython", 1.3)
    mean = statistics.geometric_mean(ratios)
    yield Row("exec, geometric mean", "", "CPython", f"{mean:.1f}x as fast", "3x", mean >= 3)


def languages(_folder):
    def numbers(run):
        return [float(each) for each in re.findall(r"-?\d[\d.]*", run.output)]

    for ending in ".js", ".java":
        for path in sorted((HERE / "workloads").glob("*" + ending)):
            ours, python = (cost(HITBOX, "exec", each) for each in (path, path.with_suffix(".py")))
            assert numbers(ours) == numbers(python), f"{path} prints other numbers than its Python"
            ratio = ours.seconds / python.seconds
            yield Row(
                f"exec {path.name}",
                duration(ours.seconds),
                f"our Python {duration(python.seconds)}",
                f"{ratio:.1f}x as long",
                "1.5x",
                ratio <= 1.5,
            )


def trace(_folder):
    ours, steps = own_timing(ENGINE_PROBE, "trace", HERE / "peers" / "traced.py", runs=9)
    theirs, _ = own_timing(*peer("settrace_recorder.py"))
    yield faster(f"trace of {steps:,} steps", ours, theirs, "settrace", 100)


def verdict_map(_folder):
    lesson = LESSONS / "bounce-side"
    files = lesson / "rules" / "smallest-overlap.py", lesson / "scenes" / "start.toml"
    area = 0, 0, 90, 50.625
    ours, our_hits = own_timing(ENGINE_PROBE, "map", lesson.name, *area, runs=9)
    theirs, their_hits = own_timing(*peer("verdict_map.py"), *files, *area)
    assert our_hits == their_hits, f"the map has {our_hits} hits, and CPython's has {their_hits}"
    row = faster("verdict map, 480x270", ours, theirs, "CPython")
    row.goal, row.met = "20 ms", ours < 0.020
    yield row


def marking(folder):
    files = write_class(folder / "class", 30)
    ours = cost(HITBOX, "check", "box-box", files).seconds
    floor = 30 * cost(sys.executable, "-c", "pass").seconds
    row = faster("marking 30 files", ours, floor, "30 CPython starts")
    row.goal, row.met = duration(1), ours < 1
    yield row

"""What every benchmark uses: where things are, timing a process, and a row of the table."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
LESSONS = HERE.parents[1] / "lessons"
BUILD = HERE.parents[1] / "build" / "release"
HITBOX = BUILD / "hitbox"
ENGINE_PROBE = BUILD / "engine_probe"
MEGABYTE = 1 << 20


@dataclass
class Row:
    work: str
    ours: str
    peer: str = ""
    ratio: str = ""
    goal: str = ""
    met: bool | None = None


@dataclass
class Cost:
    seconds: float
    memory: int
    output: str


def peer(script):
    return [sys.executable, "-B", HERE / "peers" / script]


def output_of(*command):
    return subprocess.check_output(list(map(str, command)), text=True)


def cost_once(*command, status=0):
    """From a process's start to its end. Its peak memory is never less than this script's."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        output.seek(0)
        return Cost(seconds, usage.ru_maxrss * 1024, output.read(1 << 16))


def cost(*command, runs=3, status=0):
    costs = [cost_once(*command, status=status) for _ in range(runs)]
    return sorted(costs, key=lambda each: each.seconds)[runs // 2]


def own_timing(*command, runs=3):
    """For a program that prints its own seconds and a count: the median, and that count."""
    answers = [output_of(*command).split() for _ in range(runs)]
    return statistics.median(float(seconds) for seconds, _ in answers), int(answers[0][1])


def lessons():
    return json.loads(output_of(HITBOX, "list", "--json"))


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def size(byte_count):
    if byte_count < MEGABYTE:
        return f"{byte_count / 1024:.0f} kB"
    return f"{byte_count / MEGABYTE:.0f} MB"


def faster(work, ours, theirs, peer_name, goal=None):
    ratio = theirs / ours
    row = Row(work, duration(ours), f"{peer_name} {duration(theirs)}", f"{ratio:.1f}x as fast")
    if goal:
        row.goal, row.met = f"{goal}x", ratio >= goal
    return row

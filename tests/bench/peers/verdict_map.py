"""Runs a side-of-bounce rule for every cell of a 480x270 map, and prints the seconds and the hits.

Usage: verdict_map.py RULE.py SCENE.toml X Y W H
Edges are plain attributes here, and nothing is checked against geometry. Both favour CPython.
"""

import math
import runpy
import sys
import time
import tomllib
import types
from pathlib import Path

COLUMNS, ROWS = 480, 270


class Box:
    def __init__(self, body):
        self.left, self.top = body["x"], body["y"]
        self.w, self.h = body["w"], body["h"]
        self.right, self.bottom = self.left + self.w, self.top + self.h
        self.vx, self.vy = body.get("vx", 0), body.get("vy", 0)
        self.alive = True


def roundest(start, length, count):
    """For each cell, the number in it that has the fewest binary digits."""
    for cell in range(count):
        low, high = start + cell * length / count, start + (cell + 1) * length / count
        step = 1024
        while math.ceil(low / step) * step >= high:
            step /= 2
        yield math.ceil(low / step) * step


def survey(rule, ball, brick, x, y, w, h):
    cells = []
    lefts = list(roundest(x - ball.w / 2, w, COLUMNS))
    for top in roundest(y - ball.h / 2, h, ROWS):
        ball.top, ball.bottom = top, top + ball.h
        for left in lefts:
            ball.left, ball.right = left, left + ball.w
            cells.append(rule(ball, brick))
    return cells


sys.modules["hitbox"] = types.SimpleNamespace(Box=Box)
handle_collision = runpy.run_path(sys.argv[1])["handle_collision"]
bodies = map(Box, tomllib.loads(Path(sys.argv[2]).read_text())["body"])
start = time.perf_counter()
answers = survey(handle_collision, *bodies, *map(float, sys.argv[3:]))
print(time.perf_counter() - start, len(answers) - answers.count(None))

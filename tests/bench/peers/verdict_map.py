"""Runs a side-of-bounce rule for every cell of a 480x270 map, and prints the seconds and the hits.

Usage: verdict_map.py RULE.py SCENE.toml X Y W H
Edges are plain attributes here, and nothing is checked against geometry. Both favour CPython.
"""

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


def survey(rule, ball, brick, x, y, w, h):
    cells = []
    for row in range(ROWS):
        ball.top = y + (row + 0.5) * h / ROWS - ball.h / 2
        ball.bottom = ball.top + ball.h
        for column in range(COLUMNS):
            ball.left = x + (column + 0.5) * w / COLUMNS - ball.w / 2
            ball.right = ball.left + ball.w
            cells.append(rule(ball, brick))
    return cells


sys.modules["hitbox"] = types.SimpleNamespace(Box=Box)
handle_collision = runpy.run_path(sys.argv[1])["handle_collision"]
bodies = map(Box, tomllib.loads(Path(sys.argv[2]).read_text())["body"])
start = time.perf_counter()
answers = survey(handle_collision, *bodies, *map(float, sys.argv[3:]))
print(time.perf_counter() - start, len(answers) - answers.count(None))

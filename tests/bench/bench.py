"""Prints the table of docs/performance.md. Usage: ./run bench [GROUP...]"""

import sys
import tempfile
from pathlib import Path

import code_rows
import growth_rows
import homework_rows
import slide_rows
import stall_rows
import web_rows
import window_rows
from measure import Row

GROUPS = {
    "exec": code_rows.scripts,
    "languages": code_rows.languages,
    "trace": code_rows.trace,
    "map": code_rows.verdict_map,
    "marking": code_rows.marking,
    "homework": homework_rows.homework,
    "slides": slide_rows.slides,
    "start": window_rows.start,
    "idle": window_rows.idle,
    "drag": window_rows.dragging,
    "heavy": window_rows.heavy_dragging,
    "seek": window_rows.seeking,
    "easing": window_rows.easing,
    "games": window_rows.games,
    "stalls": stall_rows.stalls,
    "commands": growth_rows.commands,
    "formats": growth_rows.formats,
    "lessons": growth_rows.each_lesson,
    "web": web_rows.page,
}
WIDTHS = 30, 24, 26, 22, 10, 3


def print_row(row):
    met = {True: "yes", False: "NO", None: ""}.get(row.met, row.met)
    cells = row.work, row.ours, row.peer, row.ratio, row.goal, met
    print("|", " | ".join(map(str.ljust, cells, WIDTHS)), "|", flush=True)


def main(names):
    if not set(names) <= GROUPS.keys():
        print(f"Usage: ./run bench [GROUP...], from: {' '.join(GROUPS)}", file=sys.stderr)
        return 2
    print_row(Row("Work", "Hitbox Lab", "Peer or floor", "Ratio", "Goal", "Met"))
    print_row(Row(*("-" * width for width in WIDTHS)))
    for name in names or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            for row in GROUPS[name](Path(folder)):
                print_row(row)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Keep bodies as dicts, in a grid whose keys are tuples."""

import math

Body = dict[str, float]
CELL = 24


def cell_of(body: Body) -> tuple[int, int]:
    return math.floor(body["x"] / CELL), math.floor(body["y"] / CELL)


def collide(a: Body, b: Body) -> bool:
    return abs(a["x"] - b["x"]) < a["size"] + b["size"] > abs(a["y"] - b["y"])


def count_hits(bodies: list[Body]) -> int:
    grid: dict[tuple[int, int], list[Body]] = {}
    for body in bodies:
        key = cell_of(body)
        if key not in grid:
            grid[key] = []
        grid[key].append(body)
    seen = set()
    for (column, row), here in grid.items():
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                for b in grid.get((column + dx, row + dy), []):
                    for a in here:
                        if a is not b and collide(a, b):
                            seen.add(tuple(sorted((a["id"], b["id"]))))
    return len(seen)


def main() -> None:
    bodies: list[Body] = [
        {"id": n, "x": n * 7919 % 600, "y": n * 104729 % 397, "vx": n % 5 - 1.5, "size": 3 + n % 3}
        for n in range(600)
    ]
    hits = 0
    for _ in range(70):
        for body in bodies:
            body["x"] += body["vx"]
            if body["x"] < 0 or body["x"] > 600:
                body["vx"] *= -1
        hits += count_hits(bodies)
    print(hits)


main()

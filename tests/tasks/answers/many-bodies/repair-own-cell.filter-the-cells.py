import math
from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    cells: dict[tuple[int, int], list[Circle]] = {}
    size = cell_size(balls)
    for ball in balls:
        column = math.floor(ball.x / size)
        row = math.floor(ball.y / size)
        others = near(cells, column, row)
        for other in others:
            if overlaps(other, ball):
                pairs.append((other, ball))
        cell = (column, row)
        if cell not in cells:
            cells[cell] = []
        cells[cell].append(ball)
    return pairs


def near(cells, column, row):
    found = []
    for (c, r), balls in cells.items():
        if max(abs(c - column), abs(r - row)) <= 1:
            found = found + balls
    return found


def cell_size(balls: list[Circle]) -> float:
    size = 1.0
    for ball in balls:
        size = max(size, 2 * ball.r)
    return size


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach

import math

from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    #: Each cell is {size} wide, so that the biggest ball fits in one.
    size = max([1.0] + [2 * b.r for b in balls])
    cells: dict[tuple[int, int], list[Circle]] = {}
    for ball in balls:
        column = math.floor(ball.x / size)
        row = math.floor(ball.y / size)
        for i in range(9):
            cell = (column + i % 3 - 1, row + i // 3 - 1)
            for other in cells.get(cell, []):
                if overlaps(other, ball):
                    pairs.append((other, ball))
        cells.setdefault((column, row), []).append(ball)
    #: Every ball has been tested against those in the nine cells round it.
    return pairs


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach

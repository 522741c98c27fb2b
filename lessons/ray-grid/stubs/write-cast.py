import math

from hitbox import Segment, Sprite


def cast(ray: Segment, tiles: Sprite) -> tuple[int, int] | None:
    dx = ray.x2 - ray.x
    dy = ray.y2 - ray.y
    column = math.floor(ray.x)
    #: The code starts in column {column}, row {row}.
    row = math.floor(ray.y)
    # Until the cell is solid, step over
    # whichever grid line comes first.
    return None


def line_time(start: float, speed: float, cell: int) -> float:
    if speed > 0:
        return (cell + 1 - start) / speed
    if speed < 0:
        return (cell - start) / speed
    #: The ray never crosses a line this way.
    return math.inf


def sign(speed: float) -> int:
    return 1 if speed > 0 else -1


def solid(tiles: Sprite, column: int, row: int) -> bool:
    x = column - tiles.left
    y = row - tiles.top
    #: The code looks in column {column}, row {row}.
    return (
        0 <= x < tiles.w
        and 0 <= y < tiles.h
        and tiles.pixels[y][x]
    )

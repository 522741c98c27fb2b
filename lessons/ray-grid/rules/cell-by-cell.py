import math

from hitbox import Segment, Sprite


def cast(ray: Segment, tiles: Sprite) -> tuple[int, int] | None:
    dx = ray.x2 - ray.x
    dy = ray.y2 - ray.y
    column = math.floor(ray.x)
    #: The code starts in column {column}, row {row}.
    row = math.floor(ray.y)
    while not solid(tiles, column, row):
        #: The next line across comes at time {tx}.
        tx = line_time(ray.x, dx, column)
        #: The next line up or down comes at time {ty}.
        ty = line_time(ray.y, dy, row)
        if min(tx, ty) > 1:
            #: The ray ends before either line, so it meets nothing.
            return None
        if tx < ty:
            #: The line across is sooner, so it steps to column {column}.
            column += sign(dx)
        else:
            #: The line across is no sooner, so it steps to row {row}.
            row += sign(dy)
    #: The first solid cell that the code found is in column {column}, row {row}.
    return column, row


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

import math

from hitbox import Segment, Sprite


def cast(ray: Segment, tiles: Sprite) -> tuple[int, int] | None:
    dx = ray.x2 - ray.x
    dy = ray.y2 - ray.y
    #: The ray is cut into {hops} hops, each less than one unit long.
    hops = int(math.hypot(dx, dy)) + 1
    for i in range(hops + 1):
        x = ray.x + dx * i / hops
        #: This sample is at ({x}, {y}).
        y = ray.y + dy * i / hops
        column = math.floor(x)
        row = math.floor(y)
        if solid(tiles, column, row):
            #: This sample is in a solid cell.
            return column, row
    #: No sample was in a solid cell.
    return None


def solid(tiles: Sprite, column: int, row: int) -> bool:
    x = column - tiles.left
    y = row - tiles.top
    #: The code looks in column {column}, row {row}.
    return (
        0 <= x < tiles.w
        and 0 <= y < tiles.h
        and tiles.pixels[y][x]
    )

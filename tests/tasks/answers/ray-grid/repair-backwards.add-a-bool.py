import math


def cast(ray, tiles):
    dx = ray.x2 - ray.x
    dy = ray.y2 - ray.y
    column = math.floor(ray.x)
    row = math.floor(ray.y)
    while not solid(tiles, column, row):
        tx = line_time(ray.x, dx, column)
        ty = line_time(ray.y, dy, row)
        if min(tx, ty) > 1:
            return None
        if tx < ty:
            column += sign(dx)
        else:
            row += sign(dy)
    return column, row


def line_time(start, speed, cell):
    if speed != 0:
        return (cell + (speed > 0) - start) / speed
    return math.inf


def sign(speed):
    return 1 if speed > 0 else -1


def solid(tiles, column, row):
    x = column - tiles.left
    y = row - tiles.top
    return (
        0 <= x < tiles.w
        and 0 <= y < tiles.h
        and tiles.pixels[y][x]
    )

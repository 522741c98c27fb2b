import math


def cast(ray, tiles):
    dx = ray.x2 - ray.x
    dy = ray.y2 - ray.y
    column = math.floor(ray.x)
    row = math.floor(ray.y)
    tx = line_time(ray.x, dx, column)
    ty = line_time(ray.y, dy, row)
    t = 0
    while t <= 1:
        if solid(tiles, column, row):
            return (column, row)
        if ty < tx:
            t, row = ty, row + sign(dy)
            ty += 1 / abs(dy)
        elif dx != 0:
            t, column = tx, column + sign(dx)
            tx += 1 / abs(dx)
        else:
            break
    return None


def line_time(start, speed, cell):
    if speed > 0:
        return (cell + 1 - start) / speed
    if speed < 0:
        return (cell - start) / speed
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

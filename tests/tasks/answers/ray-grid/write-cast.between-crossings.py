import math


def cast(ray, tiles):
    dx = ray.x2 - ray.x
    dy = ray.y2 - ray.y
    column = math.floor(ray.x)
    row = math.floor(ray.y)
    times = {0, 1}
    for start, end in (ray.x, ray.x2), (ray.y, ray.y2):
        for line in range(math.floor(min(start, end)) + 1, math.ceil(max(start, end))):
            times.add((line - start) / (end - start))
    times = sorted(times)
    for early, late in zip(times, times[1:]):
        t = (early + late) / 2
        cell = math.floor(ray.x + dx * t), math.floor(ray.y + dy * t)
        if solid(tiles, cell[0], cell[1]):
            return cell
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

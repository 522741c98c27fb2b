import math

from hitbox import Point, Sprite


def chip(shot: Point, shield: Sprite) -> bool:
    x = math.floor(shot.x - shield.left)
    y = math.floor(shot.y - shield.top)
    if 0 <= x < shield.w and 0 <= y < shield.h:
        if shield.pixels[y][x]:
            blast(shield, x, y)
            return True
    return False


def blast(shield: Sprite, x: int, y: int) -> None:
    for row in range(y - 2, y + 3):
        reach = 2 - abs(row - y)
        for col in range(x - reach, x + reach + 1):
            if 0 <= row < shield.h:
                if 0 <= col < shield.w:
                    shield.pixels[row][col] = False

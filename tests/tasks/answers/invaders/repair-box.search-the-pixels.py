from hitbox import Point, Sprite


def chip(shot, shield):
    for y, row in enumerate(shield.pixels):
        for x, lit in enumerate(row):
            if lit and shot.x // 1 == shield.x + x and shot.y // 1 == shield.y + y:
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

from hitbox import Point, Sprite


def chip(shot, shield):
    if shot.x < shield.left or shot.x >= shield.right:
        return False
    if shot.y < shield.top or shot.y >= shield.bottom:
        return False
    col = int(shot.x - shield.left)
    row = int(shot.y - shield.top)
    if shield.pixels[row][col] == False:
        return False
    blast(shield, col, row)
    return True


def blast(shield: Sprite, x: int, y: int) -> None:
    for row in range(y - 2, y + 3):
        reach = 2 - abs(row - y)
        for col in range(x - reach, x + reach + 1):
            if 0 <= row < shield.h:
                if 0 <= col < shield.w:
                    shield.pixels[row][col] = False

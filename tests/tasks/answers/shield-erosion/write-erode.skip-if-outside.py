from hitbox import Sprite


def erode_shields(alien: Sprite, shields: list[Sprite]) -> int:
    lost = 0
    for shield in shields:
        lost += erode(alien, shield)
    return lost


def erode(alien, shield):
    erased = 0
    for col in range(alien.w):
        for row in range(alien.h):
            x = alien.left + col - shield.left
            y = alien.top + row - shield.top
            if x < 0 or y < 0 or x > shield.w - 1 or y > shield.h - 1:
                continue
            if shield.pixels[y][x] == True:
                shield.pixels[y][x] = False
                erased = erased + 1
    return erased

from hitbox import Box, Sprite


def erode_shields(alien: Sprite, shields: list[Sprite]) -> int:
    lost = 0
    for shield in shields:
        if overlaps(alien, shield):
            lost += erode(alien, shield)
    return lost


def erode(alien: Sprite, shield: Sprite) -> int:
    erased = 0
    dx = shield.left - alien.left
    dy = shield.top - alien.top
    for row in range(alien.h):
        y = dy + row
        if 0 <= y < shield.h:
            for col in range(alien.w):
                x = dx + col
                if 0 <= x < shield.w:
                    if shield.pixels[y][x]:
                        shield.pixels[y][x] = False
                        erased += 1
    return erased


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

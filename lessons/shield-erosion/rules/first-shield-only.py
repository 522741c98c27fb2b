from hitbox import Sprite


def erode_shields(alien: Sprite, shields: list[Sprite]) -> int:
    lost = 0
    for shield in shields:
        if (
            alien.left < shield.right
            and alien.right >= shield.left
            and alien.top < shield.bottom
            and alien.bottom >= shield.top
        ):
            lost += erode(alien, shield)
            #: Break leaves the loop. No later shield gets a turn.
            break
    #: Pixels erased: {lost}.
    return lost


def erode(alien: Sprite, shield: Sprite) -> int:
    erased = 0
    #: The alien's column 0 lines up with the shield's column {dx}.
    dx = alien.left - shield.left
    #: The alien's row 0 lines up with the shield's row {dy}.
    dy = alien.top - shield.top
    for row in range(alien.h):
        #: The alien's row {row} is the shield's row {y}.
        y = dy + row
        if 0 <= y < shield.h:
            for col in range(alien.w):
                #: The alien's column {col} is the shield's column {x}.
                x = dx + col
                if 0 <= x < shield.w:
                    if shield.pixels[y][x]:
                        #: The shield's pixel in row {y}, column {x} is erased.
                        shield.pixels[y][x] = False
                        erased += 1
    #: Pixels erased from this shield: {erased}.
    return erased

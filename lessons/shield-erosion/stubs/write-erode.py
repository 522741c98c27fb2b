from hitbox import Sprite


def erode_shields(alien: Sprite, shields: list[Sprite]) -> int:
    lost = 0
    for shield in shields:
        lost += erode(alien, shield)
    return lost


def erode(alien: Sprite, shield: Sprite) -> int:
    erased = 0
    # Erase and count each lit pixel of the
    # shield that is under the alien's box.
    return erased

from hitbox import Sprite
from shield_erosion import erode_shields


def march(aliens: list[Sprite], shields: list[Sprite]) -> int:
    erased = 0
    for alien in aliens:
        if not alien.alive:
            continue
        alien.x += alien.vx
        alien.y += alien.vy
        erased += erode_shields(alien, shields)
    return erased

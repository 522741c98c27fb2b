from hitbox import Sprite
from shield_erosion import erode_shields


def march(aliens: list[Sprite], shields: list[Sprite]) -> int:
    erased = 0
    for alien in aliens:
        alien.x += alien.vx
        #: This alien is now at ({alien.x}, {alien.y}).
        alien.y += alien.vy
        erased += erode_shields(alien, shields)
    #: Every alien has had its turn. Pixels erased: {erased}.
    return erased

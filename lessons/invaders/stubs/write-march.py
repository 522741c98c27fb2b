from hitbox import Sprite
from shield_erosion import erode_shields


def march(aliens: list[Sprite], shields: list[Sprite]) -> int:
    erased = 0
    # Move each alien that is alive, and then
    # call erode_shields(alien, shields).
    return erased

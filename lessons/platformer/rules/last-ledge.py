from hitbox import Box
from one_way import land


def land_on(player: Box, ledges: list[Box]) -> bool:
    landed = False
    for ledge in ledges:
        landed = land(player, ledge)
    return landed

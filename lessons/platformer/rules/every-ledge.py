from hitbox import Box
from one_way import land


def land_on(player: Box, ledges: list[Box]) -> bool:
    for ledge in ledges:
        if land(player, ledge):
            #: The player has landed, so the other ledges need no test.
            return True
    return False

from hitbox import Box
from one_way import land


def land_on(player: Box, ledges: list[Box]) -> bool:
    # Try each ledge.
    return False

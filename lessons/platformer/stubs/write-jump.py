from hitbox import Box

JUMP = 4.5


def jump(player: Box, tiles: list[Box]) -> bool:
    # Is any tile under the feet?
    return False

from hitbox import Box

JUMP = 4.5


def jump(player: Box, tiles: list[Box]) -> bool:
    if player.vy == 0:
        #: The player is not going up or down, so the code lets it jump.
        player.vy = -JUMP
        return True
    return False

from hitbox import Box

JUMP = 4.5


def jump(player: Box, tiles: list[Box]) -> bool:
    for tile in tiles:
        if player.bottom == tile.top and player.right > tile.left and player.left < tile.right:
            #: The player stands on this tile, so it may jump.
            player.vy = -JUMP
            return True
    #: There is no tile under the feet.
    return False

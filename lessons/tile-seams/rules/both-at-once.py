from hitbox import Box
from push_out import push_out


def move_player(player: Box, tiles: list[Box]) -> bool:
    landed = False
    player.x += player.vx
    #: The player has moved on both axes, to ({player.x}, {player.y}).
    player.y += player.vy
    for tile in tiles:
        side = push_out(player, tile)
        if side == "left" or side == "right":
            #: The push was sideways, so the code takes this tile for a wall.
            player.vx = 0
        elif side is not None:
            #: The push was up or down, so the fall or the jump is over.
            player.vy = 0
        if side == "top":
            landed = True
    #: The player ends the frame at ({player.x}, {player.y}), with vx = {player.vx}.
    return landed

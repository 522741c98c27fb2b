from hitbox import Box
from tile_seams import move_player

GRAVITY = 0.25
TOP_SPEED = 6


def fall(player: Box, tiles: list[Box]) -> bool:
    #: Gravity makes vy {player.vy}.
    player.vy += GRAVITY
    if player.vy > TOP_SPEED:
        #: The fall is held to its top speed.
        player.vy = TOP_SPEED
    return move_player(player, tiles)

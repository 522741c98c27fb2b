from hitbox import Box
from tile_seams import move_player

GRAVITY = 0.25


def fall(player: Box, tiles: list[Box]) -> bool:
    #: Gravity makes vy {player.vy}.
    player.vy += GRAVITY
    return move_player(player, tiles)

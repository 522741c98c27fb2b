from hitbox import Box
from tile_seams import move_player

GRAVITY = 0.25
TOP_SPEED = 6


def fall(player: Box, tiles: list[Box]) -> bool:
    # Change player.vy here.
    return move_player(player, tiles)

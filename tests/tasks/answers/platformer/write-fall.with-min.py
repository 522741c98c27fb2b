from tile_seams import move_player

GRAVITY = 0.25
TOP_SPEED = 6


def fall(player, tiles):
    player.vy = min(player.vy + GRAVITY, TOP_SPEED)
    return move_player(player, tiles)

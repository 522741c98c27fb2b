from tile_seams import move_player

GRAVITY = 0.25
TOP_SPEED = 6


def fall(player, tiles):
    speed = player.vy + 0.25
    player.vy = 6 if speed >= 6 else speed
    landed = move_player(player, tiles)
    return landed

from tile_seams import move_player

GRAVITY = 0.25
TOP_SPEED = 6


def fall(player, tiles):
    if player.vy < TOP_SPEED - GRAVITY:
        player.vy += GRAVITY
    else:
        player.vy = TOP_SPEED
    return move_player(player, tiles)

def land(player, platform):
    over = player.right > platform.left and player.left < platform.right
    if over and player.bottom - player.vy <= platform.top < player.bottom:
        player.y = platform.y - player.h
        player.vy = 0
        return True
    return False

def land(player, platform):
    landed = False
    if player.vy > 0 and abs(player.center_x - platform.center_x) < (player.w + platform.w) / 2:
        old_y = player.y - player.vy
        landed = old_y + player.h <= platform.top and player.bottom > platform.top
    if landed:
        player.bottom = platform.top
        player.vy = 0
    return landed

def stand(player, ramp):
    x = player.x + player.w / 2
    if x < ramp.x or x >= ramp.x2:
        return False
    ground = ramp.y + (x - ramp.x) * (ramp.y2 - ramp.y) / (ramp.x2 - ramp.x)
    sunk = player.bottom >= ground
    near = player.vy >= 0 and ground - player.bottom <= 5
    if sunk or near:
        player.bottom = ground
        player.vy = 0
    return sunk or near

def stand(player, ramp):
    if not ramp.x <= player.center_x < ramp.x2:
        return False
    along = (player.center_x - ramp.x) / (ramp.x2 - ramp.x)
    ground = ramp.y * (1 - along) + ramp.y2 * along
    if player.bottom + (0 if player.vy < 0 else 5) < ground:
        return False
    player.y = ground - player.h
    player.vy = 0
    return True

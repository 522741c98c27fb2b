def height_at(ramp, x):
    slope = (ramp.y2 - ramp.y) / (ramp.x2 - ramp.x)
    return ramp.y2 - slope * (ramp.x2 - x)


def stand(player, ramp):
    if ramp.left <= player.center_x < ramp.right:
        gap = height_at(ramp, player.center_x) - player.bottom
        if gap <= (5 if player.vy >= 0 else 0):
            player.y += gap
            player.vy = 0
            return True
    return False

def hits(bullet, alien):
    across = bullet.x - alien.x
    down = bullet.y - alien.y
    return 0 <= across < alien.w and 0 <= down < alien.h

from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    dx = abs((a.x + a.w / 2) - (b.x + b.w / 2))
    dy = abs((a.y + a.h / 2) - (b.y + b.h / 2))
    reach_x = (a.w + b.w) / 2
    reach_y = (a.h + b.h) / 2
    if dx < reach_x:
        if dy < reach_y:
            return True
    return False

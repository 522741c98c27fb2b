from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    dx = abs(a.center_x - b.center_x)
    dy = abs(a.center_y - b.center_y)
    reach_x = (a.w + b.w) / 2
    reach_y = (a.h + b.h) / 2
    if dx < reach_x:
        if dy < reach_y:
            return True
    return False

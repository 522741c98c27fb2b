from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    dx = abs(a.x - b.x)
    dy = abs(a.y - b.y)
    #: Half of each width, added up, is {reach_x}.
    reach_x = (a.w + b.w) / 2
    #: Half of each height, added up, is {reach_y}.
    reach_y = (a.h + b.h) / 2
    if dx < reach_x:
        if dy < reach_y:
            #: Both distances are within reach, so the code says hit.
            return True
    #: One distance is out of reach, so the code says miss.
    return False

from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    past_left = b.right > a.left
    before_right = b.left < a.right
    x_overlap = past_left and before_right
    if x_overlap:
        return True
    return False

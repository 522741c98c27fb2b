from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    past_left = b.right > a.left
    before_right = b.left < a.right
    x_overlap = past_left and before_right
    past_top = b.bottom > a.top
    before_bottom = b.top < a.bottom
    y_overlap = past_top and before_bottom
    if x_overlap or y_overlap:
        return True
    return False

from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    past_left = b.right >= a.left
    before_right = b.left <= a.right
    x_overlap = past_left and before_right
    past_top = b.bottom >= a.top
    before_bottom = b.top <= a.bottom
    y_overlap = past_top and before_bottom
    if x_overlap and y_overlap:
        #: The shadows overlap or touch on both rulers, so the code says hit.
        return True
    #: There is a gap on at least one ruler, so the boxes miss.
    return False

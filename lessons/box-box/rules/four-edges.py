from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    #: That answer is kept under the name past_left.
    past_left = b.right > a.left
    #: That answer is kept under the name before_right.
    before_right = b.left < a.right
    #: It takes both past_left and before_right, so x_overlap is {x_overlap}.
    x_overlap = past_left and before_right
    #: That answer is kept under the name past_top.
    past_top = b.bottom > a.top
    #: That answer is kept under the name before_bottom.
    before_bottom = b.top < a.bottom
    #: It takes both past_top and before_bottom, so y_overlap is {y_overlap}.
    y_overlap = past_top and before_bottom
    if x_overlap and y_overlap:
        #: The shadows overlap on both rulers, so the boxes collide.
        return True
    #: On at least one ruler the shadows do not overlap, so the boxes miss.
    return False

from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    #: That answer is kept under the name past_left.
    past_left = b.right > a.left
    #: That answer is kept under the name before_right.
    before_right = b.left < a.right
    #: It takes both past_left and before_right, so x_overlap is {x_overlap}.
    x_overlap = past_left and before_right
    if x_overlap:
        #: The x shadows overlap, and this rule never looks at y.
        return True
    #: The x shadows do not overlap, so the boxes miss.
    return False

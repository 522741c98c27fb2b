from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    #: That answer is kept under the name past_left.
    past_left = b.right > a.left
    if past_left:
        #: Box b reaches past a's left edge, and this rule asks nothing more.
        return True
    #: All of b is to the left of a, so they miss.
    return False

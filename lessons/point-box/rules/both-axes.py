from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    #: That answer is kept under the name left_ok.
    left_ok = bullet.x >= alien.left
    #: That answer is kept under the name right_ok.
    right_ok = bullet.x < alien.right
    #: It takes both left_ok and right_ok, so x_inside is {x_inside}.
    x_inside = left_ok and right_ok
    #: That answer is kept under the name top_ok.
    top_ok = bullet.y >= alien.top
    #: That answer is kept under the name bottom_ok.
    bottom_ok = bullet.y < alien.bottom
    #: It takes both top_ok and bottom_ok, so y_inside is {y_inside}.
    y_inside = top_ok and bottom_ok
    if x_inside and y_inside:
        #: The bullet is inside on both axes, so it hits.
        return True
    #: The bullet is outside on at least one axis, so it misses.
    return False

from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    #: That answer is kept under the name past_left.
    past_left = bullet.x >= alien.left
    #: That answer is kept under the name before_right.
    before_right = bullet.x < alien.right
    #: It takes both past_left and before_right, so x_inside is {x_inside}.
    x_inside = past_left and before_right
    #: That answer is kept under the name past_top.
    past_top = bullet.y >= alien.top
    #: That answer is kept under the name before_bottom.
    before_bottom = bullet.y < alien.bottom
    #: It takes both past_top and before_bottom, so y_inside is {y_inside}.
    y_inside = past_top and before_bottom
    if x_inside and y_inside:
        #: The bullet is inside on both axes, so it hits.
        return True
    #: The bullet is outside on at least one axis, so it misses.
    return False

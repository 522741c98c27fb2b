from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    past_left = bullet.x >= alien.left
    before_right = bullet.x < alien.right
    x_inside = past_left and before_right
    past_top = bullet.y >= alien.top
    before_bottom = bullet.y < alien.bottom
    y_inside = past_top and before_bottom
    if x_inside and y_inside:
        #: The bullet is inside on both axes, so it hits.
        return True
    #: The bullet is outside on at least one axis, so it misses.
    return False

from hitbox import Box, Point


def aliens_hit(bullet: Point, aliens: list[Box]) -> list[Box]:
    hit: list[Box] = []
    for alien in aliens:
        if alien.alive and hits(bullet, alien):
            #: This alien is hit, so it joins the list.
            hit.append(alien)
    #: Every living alien has been tested, near or far.
    return hit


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

from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    left_ok = bullet.x >= alien.left
    right_ok = bullet.x <= alien.right
    x_inside = left_ok and right_ok
    top_ok = bullet.y >= alien.top
    bottom_ok = bullet.y <= alien.bottom
    y_inside = top_ok and bottom_ok
    if x_inside and y_inside:
        return True
    return False

from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    if bullet.x >= alien.left:
        if bullet.x < alien.right:
            if bullet.y >= alien.top:
                if bullet.y < alien.bottom:
                    return True
    return False

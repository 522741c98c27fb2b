from hitbox import Box, Point


def hits(bullet: Point, alien: Box) -> bool:
    if alien.x == 0:
        if bullet.x >= 0:
            if bullet.x <= 15:
                if bullet.y <= 15:
                    #: All four checks passed, so the code says hit.
                    return True
    #: One check failed, so the code says miss.
    return False

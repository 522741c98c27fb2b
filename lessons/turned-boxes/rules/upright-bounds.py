from hitbox import Point, TurnedBox


def hits(point: Point, box: TurnedBox) -> bool:
    return (
        point.x >= box.left
        and point.x <= box.right
        and point.y >= box.top
        and point.y <= box.bottom
    )

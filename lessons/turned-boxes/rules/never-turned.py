from hitbox import Point, TurnedBox


def hits(point: Point, box: TurnedBox) -> bool:
    dx = point.x - box.center_x
    #: From the box's centre, the point is {dx} to the right and {dy} down.
    dy = point.y - box.center_y
    return (
        abs(dx) <= box.w / 2
        and abs(dy) <= box.h / 2
    )

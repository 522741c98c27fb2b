import math

from hitbox import Point, TurnedBox


def hits(point: Point, box: TurnedBox) -> bool:
    dx = point.x - box.center_x
    #: From the box's centre, the point is {dx} to the right and {dy} down.
    dy = point.y - box.center_y
    #: The code turns by {turn} radians.
    turn = box.angle * math.pi / 180
    c = math.cos(turn)
    #: That turn's cosine is {c}, and its sine is {s}.
    s = math.sin(turn)
    #: The code puts the point {along} along the box.
    along = dx * c + dy * s
    #: The code puts the point {across} across the box.
    across = dy * c - dx * s
    return (
        abs(along) <= box.w / 2
        and abs(across) <= box.h / 2
    )

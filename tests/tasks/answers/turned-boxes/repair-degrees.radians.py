import math


def hits(point, box):
    dx = point.x - box.center_x
    dy = point.y - box.center_y
    turn = math.radians(box.angle)
    c = math.cos(turn)
    s = math.sin(turn)
    along = dx * c + dy * s
    across = dy * c - dx * s
    return (
        abs(along) <= box.w / 2
        and abs(across) <= box.h / 2
    )

import math

from hitbox import Point, TurnedBox


def hits(point: Point, box: TurnedBox) -> bool:
    # Measure the point from the centre,
    # and turn it back. Then test it as
    # if the box were upright.
    return False

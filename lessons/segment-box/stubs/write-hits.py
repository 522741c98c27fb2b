import math

from hitbox import Box, Segment


def hits(segment: Segment, box: Box) -> bool:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    if dx == 0 and dy == 0:
        return holds(box, segment.x, segment.y)
    # Use times() once for each slab. Is any
    # part of the segment in both?
    return False


def times(start: float, end: float, v: float) -> tuple[float, float]:
    if v > 0:
        return start / v, end / v
    if v < 0:
        return end / v, start / v
    if start <= 0 <= end:
        #: The segment does not move on this axis, and is in the slab all the way.
        return -math.inf, math.inf
    #: The segment does not move on this axis, and is never in the slab.
    return math.inf, -math.inf


def holds(box: Box, x: float, y: float) -> bool:
    return (
        x >= box.left
        and x < box.right
        and y >= box.top
        and y < box.bottom
    )

import math

from hitbox import Box, Segment


def hits(segment: Segment, box: Box) -> bool:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    if dx == 0 and dy == 0:
        #: A segment with no length is a point, so the point test decides.
        return holds(box, segment.x, segment.y)
    left = box.left - segment.x
    right = box.right - segment.x
    #: The line is between left and right from {x_in} to {x_out}.
    x_in, x_out = times(left, right, dx)
    top = box.top - segment.y
    bottom = box.bottom - segment.y
    #: The line is between top and bottom from {y_in} to {y_out}.
    y_in, y_out = times(top, bottom, dy)
    t_in = max(0, x_in, y_in)
    t_out = min(1, x_out, y_out)
    if t_in <= t_out:
        #: From {t_in} to {t_out} the segment is in both slabs, so it hits.
        return True
    #: No part of the segment is in both slabs at once, so it misses.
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

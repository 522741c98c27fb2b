import math

from hitbox import Box, Segment


def hits(segment: Segment, box: Box) -> bool:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    if dx == 0 and dy == 0:
        return holds(box, segment.x, segment.y)
    left = box.left - segment.x
    right = box.right - segment.x
    x_in, x_out = times(left, right, dx)
    top = box.top - segment.y
    bottom = box.bottom - segment.y
    y_in, y_out = times(top, bottom, dy)
    t_in = max(x_in, y_in)
    t_out = min(x_out, y_out)
    if t_in <= t_out and t_in <= 1 and t_out >= 0:
        return True
    return False


def times(start: float, end: float, v: float) -> tuple[float, float]:
    if v > 0:
        return start / v, end / v
    if v < 0:
        return end / v, start / v
    if start <= 0 <= end:
        return -math.inf, math.inf
    return math.inf, -math.inf


def holds(box: Box, x: float, y: float) -> bool:
    return (
        x >= box.left
        and x < box.right
        and y >= box.top
        and y < box.bottom
    )

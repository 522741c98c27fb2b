import math
from hitbox import Box, Segment


def hits(segment, box):
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    if dx == 0 and dy == 0:
        return holds(box, segment.x, segment.y)
    enter, leave = 0, 1
    for low, high, start, v in [(box.left, box.right, segment.x, dx), (box.top, box.bottom, segment.y, dy)]:
        t1, t2 = times(low - start, high - start, v)
        if t1 > enter:
            enter = t1
        if t2 < leave:
            leave = t2
        if enter > leave:
            return False
    return True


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

import math

from hitbox import Box


def sweep(ball: Box, wall: Box) -> tuple[float, str] | None:
    if overlaps(ball, wall):
        return 0, nearest_side(ball, wall)
    # Use times() once for each axis. Return
    # (t, side), or None if there is no hit.
    return None


def times(start: float, end: float, v: float) -> tuple[float, float]:
    if v > 0:
        return start / v, end / v
    if v < 0:
        return end / v, start / v
    if start < 0 < end:
        #: There is no movement on this axis, and the shadows overlap all the time.
        return -math.inf, math.inf
    #: There is no movement on this axis, and the shadows never overlap.
    return math.inf, -math.inf


def nearest_side(a: Box, b: Box) -> str:
    left = a.right - b.left
    right = b.right - a.left
    top = a.bottom - b.top
    bottom = b.bottom - a.top
    if min(left, right) < min(top, bottom):
        return "left" if left < right else "right"
    return "top" if top < bottom else "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

import math
from hitbox import Circle, Segment


def hits(s, c):
    if covers(c, s.x, s.y) or covers(c, s.x2, s.y2):
        return True
    length = math.hypot(s.x2 - s.x, s.y2 - s.y)
    if length == 0:
        return False
    ux, uy = (s.x2 - s.x) / length, (s.y2 - s.y) / length
    along = (c.x - s.x) * ux + (c.y - s.y) * uy
    return 0 < along < length and abs((c.x - s.x) * uy - (c.y - s.y) * ux) <= c.r


def covers(circle: Circle, x: float, y: float) -> bool:
    dx = x - circle.x
    dy = y - circle.y
    squared = dx * dx + dy * dy
    return squared <= circle.r * circle.r

from hitbox import Circle, Segment


def hits(segment: Segment, circle: Circle) -> bool:
    t = max(0, min(how_far_along(segment, circle), 1))
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    near_x = segment.x + t * dx
    near_y = segment.y + t * dy
    if 0 < t < 1:
        return line_hits(segment, circle)
    return covers(circle, near_x, near_y)


def how_far_along(segment: Segment, circle: Circle) -> float:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    cx = circle.x - segment.x
    cy = circle.y - segment.y
    length2 = dx * dx + dy * dy
    if length2 == 0:
        return 0
    dot = cx * dx + cy * dy
    return dot / length2


def line_hits(segment: Segment, circle: Circle) -> bool:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    cx = circle.x - segment.x
    cy = circle.y - segment.y
    cross = dx * cy - dy * cx
    length2 = dx * dx + dy * dy
    limit = circle.r * circle.r * length2
    return cross * cross <= limit


def covers(circle: Circle, x: float, y: float) -> bool:
    dx = x - circle.x
    dy = y - circle.y
    squared = dx * dx + dy * dy
    return squared <= circle.r * circle.r

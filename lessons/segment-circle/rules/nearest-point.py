from hitbox import Circle, Segment


def hits(segment: Segment, circle: Circle) -> bool:
    #: The centre is level with the point {along} of the way along the line.
    along = how_far_along(segment, circle)
    #: Kept between the ends, 0 and 1, that is {t}.
    t = max(0, min(along, 1))
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    near_x = segment.x + t * dx
    #: The segment's nearest point is ({near_x}, {near_y}).
    near_y = segment.y + t * dy
    if 0 < t < 1:
        #: The nearest point is between the ends, so the distance to the line decides.
        return line_hits(segment, circle)
    #: The nearest point is an end, so that end decides.
    return covers(circle, near_x, near_y)


def how_far_along(segment: Segment, circle: Circle) -> float:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    cx = circle.x - segment.x
    cy = circle.y - segment.y
    #: The segment's length, squared, is {length2}.
    length2 = dx * dx + dy * dy
    if length2 == 0:
        #: The segment has no length, so its start is all that there is.
        return 0
    #: The dot product is {dot}, out of {length2} for the whole segment.
    dot = cx * dx + cy * dy
    return dot / length2


def line_hits(segment: Segment, circle: Circle) -> bool:
    dx = segment.x2 - segment.x
    dy = segment.y2 - segment.y
    cx = circle.x - segment.x
    cy = circle.y - segment.y
    #: The cross product, {cross}, is the distance to the line times the segment's length.
    cross = dx * cy - dy * cx
    #: The segment's length, squared, is {length2}.
    length2 = dx * dx + dy * dy
    #: The radius times that same length, squared, is {limit}.
    limit = circle.r * circle.r * length2
    return cross * cross <= limit


def covers(circle: Circle, x: float, y: float) -> bool:
    dx = x - circle.x
    dy = y - circle.y
    squared = dx * dx + dy * dy
    return squared <= circle.r * circle.r

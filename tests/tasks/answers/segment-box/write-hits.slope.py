from hitbox import Box, Segment


def hits(s, box):
    if s.x == s.x2 and s.y == s.y2:
        return holds(box, s.x, s.y)
    start = max(s.left, box.left)
    end = min(s.right, box.right)
    if start > end:
        return False
    if s.x == s.x2:
        heights = [s.y, s.y2]
    else:
        slope = (s.y2 - s.y) / (s.x2 - s.x)
        heights = [s.y + slope * (start - s.x), s.y + slope * (end - s.x)]
    return min(heights) <= box.bottom and max(heights) >= box.top


def holds(box: Box, x: float, y: float) -> bool:
    return (
        x >= box.left
        and x < box.right
        and y >= box.top
        and y < box.bottom
    )

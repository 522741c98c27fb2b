from hitbox import Box, Segment


def hits(s, box):
    if s.x == s.x2 and s.y == s.y2:
        return holds(box, s.x, s.y)
    if s.right < box.left or s.left > box.right or s.bottom < box.top or s.top > box.bottom:
        return False
    sides = [(s.x2 - s.x) * (y - s.y) - (s.y2 - s.y) * (x - s.x)
             for x in (box.left, box.right) for y in (box.top, box.bottom)]
    return min(sides) <= 0 <= max(sides)


def holds(box: Box, x: float, y: float) -> bool:
    return (
        x >= box.left
        and x < box.right
        and y >= box.top
        and y < box.bottom
    )

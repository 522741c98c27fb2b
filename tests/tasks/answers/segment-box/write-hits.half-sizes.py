from hitbox import Box, Segment


def hits(s, box):
    hx = (s.x2 - s.x) / 2
    hy = (s.y2 - s.y) / 2
    if hx == 0 and hy == 0:
        return holds(box, s.x, s.y)
    mx = s.x + hx - box.center_x
    my = s.y + hy - box.center_y
    if abs(mx) > box.w / 2 + abs(hx) or abs(my) > box.h / 2 + abs(hy):
        return False
    return abs(mx * hy - my * hx) <= box.w / 2 * abs(hy) + box.h / 2 * abs(hx)


def holds(box: Box, x: float, y: float) -> bool:
    return (
        x >= box.left
        and x < box.right
        and y >= box.top
        and y < box.bottom
    )

from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    if has_corner_in(a, b):
        #: A corner of a is inside b, so the boxes collide.
        return True
    if has_corner_in(b, a):
        #: A corner of b is inside a, so the boxes collide.
        return True
    #: None of the eight corners is inside the other box, so the code says miss.
    return False


def has_corner_in(box: Box, other: Box) -> bool:
    for x in [box.left, box.right]:
        if other.left < x < other.right:
            for y in [box.top, box.bottom]:
                if other.top < y < other.bottom:
                    #: The corner at ({x}, {y}) is inside the other box.
                    return True
    #: No corner of this box is inside the other.
    return False

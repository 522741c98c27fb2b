from hitbox import Box, Sprite


def hits(a: Sprite, b: Sprite) -> bool:
    if not overlaps(a, b):
        #: The boxes do not overlap, so no pixel needs looking at.
        return False
    left = max(a.left, b.left)
    right = min(a.right, b.right)
    top = max(a.top, b.top)
    bottom = min(a.bottom, b.bottom)
    for y in range(top, bottom):
        for x in range(left, right):
            if lit(a, x, y) and lit(b, x, y):
                #: Both sprites are lit at ({x}, {y}). One such pixel is enough.
                return True
    #: The boxes overlap, but nowhere are both sprites lit.
    return False


def lit(sprite: Sprite, x: int, y: int) -> bool:
    #: In the world y is {y}. In this sprite that is row {row}.
    row = y - sprite.top
    #: In the world x is {x}. In this sprite that is column {col}.
    col = x - sprite.left
    return sprite.pixels[row][col]


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

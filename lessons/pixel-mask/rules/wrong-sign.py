from hitbox import Sprite


def hits(a: Sprite, b: Sprite) -> bool:
    dx = b.left - a.left
    dy = b.top - a.top
    for row in range(a.h):
        for col in range(a.w):
            if a.pixels[row][col]:
                if lit(b, row + dy, col + dx):
                    #: The code has found a lit pixel in each sprite, so it says hit.
                    return True
    #: The code found no pair of lit pixels, so it says miss.
    return False


def lit(sprite: Sprite, row: int, col: int) -> bool:
    if 0 <= row < sprite.h:
        if 0 <= col < sprite.w:
            return sprite.pixels[row][col]
    #: Row {row}, column {col} is outside this sprite.
    return False

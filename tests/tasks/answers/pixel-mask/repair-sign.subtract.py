from hitbox import Sprite


def hits(a: Sprite, b: Sprite) -> bool:
    dx = b.left - a.left
    dy = b.top - a.top
    for row in range(a.h):
        for col in range(a.w):
            if a.pixels[row][col]:
                if lit(b, row - dy, col - dx):
                    return True
    return False


def lit(sprite: Sprite, row: int, col: int) -> bool:
    if 0 <= row < sprite.h:
        if 0 <= col < sprite.w:
            return sprite.pixels[row][col]
    return False

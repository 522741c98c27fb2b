from hitbox import Sprite


def hits(a: Sprite, b: Sprite) -> bool:
    # A sprite has left, right, top, bottom
    # and pixels[row][column].
    return False

from hitbox import Sprite


def hits(a: Sprite, b: Sprite) -> bool:
    if (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    ):
        #: The boxes overlap, so the code says hit without looking at a pixel.
        return True
    #: The boxes do not overlap, so no pixels can.
    return False

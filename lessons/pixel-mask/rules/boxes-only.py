from hitbox import Sprite


def hits(a: Sprite, b: Sprite) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

from hitbox import Box


def push_out(player: Box, wall: Box) -> str | None:
    if not overlaps(player, wall):
        return None
    side = nearest_side(player, wall)
    if side == "left":
        player.right = wall.left
    elif side == "right":
        player.left = wall.right
    elif side == "top":
        player.bottom = wall.top
    else:
        player.top = wall.bottom
    return side


def nearest_side(a: Box, b: Box) -> str:
    left = a.right - b.left
    right = b.right - a.left
    top = a.bottom - b.top
    bottom = b.bottom - a.top
    if min(left, right) < min(top, bottom):
        return "left" if left < right else "right"
    return "top" if top < bottom else "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

import math
from hitbox import Box


def push_out(player, wall):
    if overlaps(player, wall):
        moves = [("bottom", 0, wall.bottom - player.top), ("top", 0, wall.top - player.bottom),
                 ("right", wall.right - player.left, 0), ("left", wall.left - player.right, 0)]
        side, dx, dy = min(moves, key=lambda move: math.hypot(move[1], move[2]))
        player.x += dx
        player.y += dy
        return side


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

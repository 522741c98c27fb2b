from hitbox import Box


def push_out(player, wall):
    if not overlaps(player, wall):
        return None
    left = player.right - wall.left
    right = wall.right - player.left
    top = player.bottom - wall.top
    bottom = wall.bottom - player.top
    least = min(left, right, top, bottom)
    if bottom == least:
        player.y += bottom
        return "bottom"
    elif top == least:
        player.y -= top
        return "top"
    elif right == least:
        player.x += right
        return "right"
    player.x -= left
    return "left"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

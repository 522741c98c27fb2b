from hitbox import Box


def push_out(player: Box, wall: Box) -> str | None:
    if not overlaps(player, wall):
        #: The player is not in the wall, so nothing moves.
        return None
    left = player.right - wall.left
    right = wall.right - player.left
    top = player.bottom - wall.top
    bottom = wall.bottom - player.top
    across = min(left, right)
    down = min(top, bottom)
    if across < down:
        if left < right:
            #: The player is pushed {left} to the left.
            player.x -= left
            #: The shortest way out was {left} to the left. The boxes now only touch.
            return "left"
        #: The player is pushed {right} to the right.
        player.x += right
        #: The shortest way out was {right} to the right. The boxes now only touch.
        return "right"
    if top < bottom:
        #: The player is pushed up by {top}.
        player.y -= top
        #: The shortest way out was {top} upward. The player now stands on the wall.
        return "top"
    #: The player is pushed down by {bottom}.
    player.y += bottom
    #: The shortest way out was {bottom} downward. The boxes now only touch.
    return "bottom"


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

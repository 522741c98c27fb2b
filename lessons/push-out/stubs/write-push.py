from hitbox import Box


def push_out(player: Box, wall: Box) -> str | None:
    if not overlaps(player, wall):
        return None
    # Move the player out by the smallest
    # overlap, and return that side's name.
    return None


def overlaps(a: Box, b: Box) -> bool:
    return (
        a.right > b.left
        and a.left < b.right
        and a.bottom > b.top
        and a.top < b.bottom
    )

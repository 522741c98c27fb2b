from box_box import check_for_collision
from hitbox import Box

BOUNCE = 3


def meet(player: Box, beetle: Box) -> str | None:
    hit = check_for_collision(player, beetle)
    if not hit:
        return None
    # Did the feet come from above?
    return "hurt"

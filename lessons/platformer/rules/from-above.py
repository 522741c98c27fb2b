from box_box import check_for_collision
from hitbox import Box

BOUNCE = 3


def meet(player: Box, beetle: Box) -> str | None:
    hit = check_for_collision(player, beetle)
    if not hit:
        return None
    #: Before this move, the feet were at y = {was}.
    was = player.bottom - player.vy
    if was <= beetle.top:
        #: The feet came from above, so the beetle is squashed.
        beetle.alive = False
        #: The player bounces off.
        player.vy = -BOUNCE
        return "stomp"
    return "hurt"

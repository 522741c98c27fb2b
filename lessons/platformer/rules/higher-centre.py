from box_box import check_for_collision
from hitbox import Box

BOUNCE = 3


def meet(player: Box, beetle: Box) -> str | None:
    hit = check_for_collision(player, beetle)
    if not hit:
        return None
    if player.center_y < beetle.center_y:
        #: The player's centre is higher, so the beetle is squashed.
        beetle.alive = False
        #: The player bounces off.
        player.vy = -BOUNCE
        #: The code calls this a stomp.
        return "stomp"
    return "hurt"

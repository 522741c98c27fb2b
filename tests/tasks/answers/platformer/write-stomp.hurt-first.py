from box_box import check_for_collision

BOUNCE = 3


def meet(player, beetle):
    if not check_for_collision(player, beetle):
        return None
    if player.bottom - player.vy > beetle.top:
        return "hurt"
    player.vy = -BOUNCE
    beetle.alive = False
    return "stomp"

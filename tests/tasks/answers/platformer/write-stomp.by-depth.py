from box_box import check_for_collision

BOUNCE = 3


def meet(player, beetle):
    if check_for_collision(player, beetle):
        depth = player.bottom - beetle.top
        if depth <= player.vy:
            beetle.alive = False
            player.vy = -3
            return "stomp"
        return "hurt"
    return None

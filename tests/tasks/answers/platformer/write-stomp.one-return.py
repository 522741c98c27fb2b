from box_box import check_for_collision

BOUNCE = 3


def meet(player, beetle):
    answer = "hurt" if check_for_collision(player, beetle) else None
    if answer and player.vy > 0 and player.y - player.vy + player.h <= beetle.y:
        answer = "stomp"
        beetle.alive = False
        player.vy = -BOUNCE
    return answer

from box_box import check_for_collision
from hitbox import Box


def check_for_collision_list(tank: Box, coins: list[Box]) -> list[Box]:
    #: The list of coins hit starts empty.
    hit: list[Box] = []
    for coin in coins:
        if coin.alive:
            if check_for_collision(tank, coin):
                #: The tank overlaps this coin, so it joins the list.
                hit.append(coin)
                #: The function gives back its list.
                return hit
    #: No coin was hit, so the list is empty.
    return hit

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
                #: This coin leaves the list, and any coins after it move up one place.
                coins.remove(coin)
    #: The loop has reached the end of what is left of the list.
    return hit

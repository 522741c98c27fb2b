from box_box import check_for_collision
from hitbox import Box


def check_for_collision_list(tank: Box, coins: list[Box]) -> list[Box]:
    hit: list[Box] = []
    for coin in coins:
        if coin.alive:
            if check_for_collision(tank, coin):
                hit.append(coin)
        return hit
    return hit

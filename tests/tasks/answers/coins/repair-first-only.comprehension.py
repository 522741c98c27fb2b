from box_box import check_for_collision


def check_for_collision_list(tank, coins):
    return [coin for coin in coins if coin.alive and check_for_collision(coin, tank)]

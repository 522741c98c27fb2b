from box_box import check_for_collision


def check_for_collision_list(tank, coins):
    hit = []
    for i in range(len(coins) - 1, -1, -1):
        if not coins[i].alive:
            continue
        if check_for_collision(tank, coins[i]):
            hit.insert(0, coins[i])
    return hit

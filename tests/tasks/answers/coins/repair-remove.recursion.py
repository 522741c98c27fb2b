from box_box import check_for_collision


def check_for_collision_list(tank, coins):
    if not coins:
        return []
    rest = check_for_collision_list(tank, coins[1:])
    if coins[0].alive and check_for_collision(tank, coins[0]):
        return [coins[0]] + rest
    return rest

def check_for_collision_list(tank, coins):
    left = list(coins)
    for c in coins:
        if not c.alive or c.x >= tank.right or c.right <= tank.x or c.y >= tank.bottom or c.bottom <= tank.y:
            left.remove(c)
    return left

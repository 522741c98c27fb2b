from box_box import check_for_collision

STEP = 16
GRAVITY = 0.5


def advance(player, clock, floor):
    landings = 0
    while clock.x + STEP <= clock.x2:
        if step(player, floor):
            landings += 1
        clock.x = clock.x + STEP
    return landings > 0


def step(player, floor):
    player.vy += GRAVITY
    player.x += player.vx
    player.y += player.vy
    if check_for_collision(player, floor):
        player.bottom = floor.top
        player.vy = 0
        return True
    return False

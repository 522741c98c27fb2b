from box_box import check_for_collision

STEP = 16
GRAVITY = 0.5


def advance(player, clock, floor):
    owed = clock.x2 - clock.x
    landed = False
    while owed >= STEP:
        owed -= STEP
        landed = step(player, floor) or landed
    clock.x = clock.x2 - owed
    return landed


def step(player, floor):
    player.vy += GRAVITY
    player.x += player.vx
    player.y += player.vy
    if check_for_collision(player, floor):
        player.bottom = floor.top
        player.vy = 0
        return True
    return False

from box_box import check_for_collision

STEP = 16
GRAVITY = 0.5


def advance(player, clock, floor):
    steps = int((clock.x2 - clock.x) // STEP)
    clock.x += steps * STEP
    landings = [step(player, floor) for _ in range(steps)]
    return any(landings)


def step(player, floor):
    player.vy += GRAVITY
    player.x += player.vx
    player.y += player.vy
    if check_for_collision(player, floor):
        player.bottom = floor.top
        player.vy = 0
        return True
    return False

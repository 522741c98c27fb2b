from box_box import check_for_collision
from hitbox import Box, Segment

STEP = 16
GRAVITY = 0.5


def advance(player: Box, clock: Segment, floor: Box) -> bool:
    # Take as many steps as fit.
    return False


def step(player: Box, floor: Box) -> bool:
    player.vy += GRAVITY
    player.x += player.vx
    player.y += player.vy
    if check_for_collision(player, floor):
        player.bottom = floor.top
        player.vy = 0
        return True
    return False

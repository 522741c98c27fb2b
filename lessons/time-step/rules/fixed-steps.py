from box_box import check_for_collision
from hitbox import Box, Segment

STEP = 16
GRAVITY = 0.5


def advance(player: Box, clock: Segment, floor: Box) -> bool:
    landed = False
    while clock.x2 - clock.x >= STEP:
        #: A whole step fits, and takes the game's time to {clock.x}.
        clock.x += STEP
        if step(player, floor):
            landed = True
    #: No more whole steps fit. Any time that is left stays on the clock.
    return landed


def step(player: Box, floor: Box) -> bool:
    player.vy += GRAVITY
    player.x += player.vx
    #: This step takes the player to ({player.x}, {player.y}).
    player.y += player.vy
    if check_for_collision(player, floor):
        #: The player is in the floor, so it is put back on top.
        player.bottom = floor.top
        player.vy = 0
        #: This step ends with a landing.
        return True
    #: This step ends in the air, at ({player.x}, {player.y}).
    return False

from box_box import check_for_collision
from hitbox import Box, Segment

STEP = 16
GRAVITY = 0.5


def advance(player: Box, clock: Segment, floor: Box) -> bool:
    #: This frame was worth {dt} ordinary ones.
    dt = (clock.x2 - clock.x) / STEP
    #: The game counts all of the time as used.
    clock.x = clock.x2
    player.vy += GRAVITY * dt
    player.x += player.vx * dt
    #: One move takes the player all the way to ({player.x}, {player.y}).
    player.y += player.vy * dt
    if check_for_collision(player, floor):
        #: The player is in the floor, so it is put back on top.
        player.bottom = floor.top
        player.vy = 0
        return True
    return False

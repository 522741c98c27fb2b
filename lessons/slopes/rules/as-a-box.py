from hitbox import Box, Segment


def stand(player: Box, ramp: Segment) -> bool:
    #: The middle of the feet is at x = {x}.
    x = player.center_x
    if x < ramp.x or x >= ramp.x2:
        #: The feet are not over this ramp.
        return False
    #: The code takes y = {ground} for the ground.
    ground = ramp.top
    gap = ground - player.bottom
    reach = 5
    if player.vy < 0:
        #: The player is going up, so it must not be pulled down.
        reach = 0
    if gap > reach:
        #: The ground is out of reach, so the player is in the air.
        return False
    #: The feet are put on the ground, at y = {ground}.
    player.bottom = ground
    player.vy = 0
    #: The player now stands with its feet at y = {ground}.
    return True

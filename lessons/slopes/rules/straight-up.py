from hitbox import Box, Segment


def stand(player: Box, ramp: Segment) -> bool:
    #: The middle of the feet is at x = {x}.
    x = player.center_x
    if x < ramp.x or x >= ramp.x2:
        #: The feet are not over this ramp.
        return False
    down = ramp.y2 - ramp.y
    across = ramp.x2 - ramp.x
    #: For each 1 across, the ramp's y changes by {slope}.
    slope = down / across
    #: Under the feet, the ramp is at y = {ground}.
    ground = ramp.y + slope * (x - ramp.x)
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

from hitbox import Box, Segment


def stand(player: Box, ramp: Segment) -> bool:
    x = player.center_x
    if x < ramp.x or x >= ramp.x2:
        return False
    # Find the ground under x. If it is in
    # reach, stand the player on it.
    return False

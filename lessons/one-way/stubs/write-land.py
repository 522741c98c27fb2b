from hitbox import Box


def land(player: Box, platform: Box) -> bool:
    # Is the player over the platform?
    # Where were its feet, and where are
    # they now?
    return False

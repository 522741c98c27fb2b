from hitbox import Box, Segment
from slopes import stand


def follow(player: Box, ramps: list[Segment]) -> bool:
    for ramp in ramps:
        if stand(player, ramp):
            #: The player stands on this ramp.
            return True
    return False

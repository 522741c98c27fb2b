from hitbox import Box, Segment
from slopes import stand


def follow(player: Box, ramps: list[Segment]) -> bool:
    for ramp in ramps:
        return stand(player, ramp)
    return False

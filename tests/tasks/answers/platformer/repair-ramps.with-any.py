from slopes import stand


def follow(player, ramps):
    return any(stand(player, ramp) for ramp in ramps)

from slopes import stand


def follow(player, ramps):
    landed = False
    for ramp in ramps:
        if stand(player, ramp):
            landed = True
    return landed

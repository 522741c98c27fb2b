from slopes import stand


def follow(player, ramps):
    i = 0
    while i < len(ramps) and not stand(player, ramps[i]):
        i += 1
    return i < len(ramps)

from one_way import land


def land_on(player, ledges):
    i = 0
    while i < len(ledges) and not land(player, ledges[i]):
        i += 1
    return i < len(ledges)

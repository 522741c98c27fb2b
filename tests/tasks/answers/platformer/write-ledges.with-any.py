from one_way import land


def land_on(player, ledges):
    return any(land(player, ledge) for ledge in ledges)

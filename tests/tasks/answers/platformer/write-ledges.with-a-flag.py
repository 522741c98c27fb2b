from one_way import land


def land_on(player, ledges):
    landed = False
    for ledge in ledges:
        if land(player, ledge):
            landed = True
    return landed

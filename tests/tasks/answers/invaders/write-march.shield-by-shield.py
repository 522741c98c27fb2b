from shield_erosion import erode_shields


def march(aliens, shields):
    living = [a for a in aliens if a.alive]
    for a in living:
        a.x += a.change_x
        a.y += a.change_y
    return sum(erode_shields(a, [shield]) for shield in shields for a in reversed(living))

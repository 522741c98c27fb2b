from shield_erosion import erode_shields


def march(aliens, shields):
    erased = 0
    for i in range(len(aliens)):
        if aliens[i].alive:
            aliens[i].x = aliens[i].x + aliens[i].vx
            aliens[i].y = aliens[i].y + aliens[i].vy
            erased = erased + erode_shields(aliens[i], shields)
    return erased

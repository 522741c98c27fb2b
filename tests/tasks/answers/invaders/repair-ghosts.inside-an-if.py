from shield_erosion import erode_shields


def march(aliens, shields):
    erased = 0
    for alien in aliens:
        if alien.alive == True:
            alien.x += alien.vx
            alien.y += alien.vy
            erased += erode_shields(alien, shields)
    return erased

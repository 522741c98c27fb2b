from shield_erosion import erode_shields


def advance(alien, shields):
    alien.left, alien.top = alien.left + alien.vx, alien.top + alien.vy
    return erode_shields(alien, shields)


def march(aliens, shields):
    return sum([advance(alien, shields) if alien.alive else 0 for alien in aliens])

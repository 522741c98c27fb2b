from shield_erosion import erode_shields


def march(aliens, shields):
    for alien in aliens:
        if alien.alive:
            alien.x += alien.vx
            alien.y += alien.vy
    return sum(erode_shields(alien, shields) for alien in aliens if alien.alive)

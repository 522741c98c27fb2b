def erode_shields(alien, shields):
    count = 0
    for s in shields:
        for y in range(max(alien.top, s.top), min(alien.bottom, s.bottom)):
            for x in range(max(alien.left, s.left), min(alien.right, s.right)):
                count += s.pixels[y - s.y][x - s.x]
                s.pixels[y - s.y][x - s.x] = False
    return count

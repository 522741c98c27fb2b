def march(aliens, shields):
    erased = 0
    for a in aliens:
        if not a.alive:
            continue
        a.x += a.vx
        a.y += a.vy
        for s in shields:
            for y in range(max(a.top, s.top), min(a.bottom, s.bottom)):
                for x in range(max(a.left, s.left), min(a.right, s.right)):
                    if s.pixels[y - s.top][x - s.left]:
                        s.pixels[y - s.top][x - s.left] = False
                        erased += 1
    return erased

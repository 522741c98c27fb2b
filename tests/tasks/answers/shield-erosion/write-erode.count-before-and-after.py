def lit(shields):
    return sum(sum(row) for s in shields for row in s.pixels)


def erode_shields(alien, shields):
    before = lit(shields)
    for s in shields:
        for r, row in enumerate(s.pixels):
            for c in range(len(row)):
                if 0 <= s.y + r - alien.y < alien.h and 0 <= s.x + c - alien.x < alien.w:
                    row[c] = False
    return before - lit(shields)

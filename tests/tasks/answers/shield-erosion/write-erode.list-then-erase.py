def erode_shields(alien, shields):
    doomed = [(s, r, c) for s in shields for r in range(s.height) for c in range(s.width)
              if s.pixels[r][c] and alien.left <= s.x + c < alien.right and alien.top <= s.y + r < alien.bottom]
    for s, r, c in doomed:
        s.pixels[r][c] = False
    return len(doomed)

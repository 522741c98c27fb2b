def hits(a, b):
    both = 0
    for r in range(len(b.pixels)):
        for c in range(len(b.pixels[0])):
            x, y = b.left + c, b.top + r
            if a.left <= x < a.right and a.top <= y < a.bottom:
                both += b.pixels[r][c] * a.pixels[y - a.top][x - a.left]
    return both != 0

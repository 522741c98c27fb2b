def hits(a, b):
    for y in range(max(a.top, b.top), min(a.bottom, b.bottom)):
        for x in range(max(a.left, b.left), min(a.right, b.right)):
            if a.pixels[y - a.top][x - a.left] and b.pixels[y - b.top][x - b.left]:
                return True
    return False

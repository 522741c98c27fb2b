def places(sprite):
    return {(sprite.x + c, sprite.y + r) for r, row in enumerate(sprite.pixels) for c, lit in enumerate(row) if lit}


def hits(a, b):
    return len(places(a) & places(b)) > 0

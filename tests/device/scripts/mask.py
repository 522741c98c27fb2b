def some_mask():
    mask = Mask((pick([roll(1, 12), roll(50, 150)]), roll(1, 9)))
    w, h = mask.get_size()
    for _ in range(roll(0, w * h // 2)):
        mask.set_at((roll(0, w - 1), roll(0, h - 1)))
    return mask


def rows(mask):
    w, h = mask.get_size()
    return ["".join([str(mask.get_at((x, y))) for x in range(w)]) for y in range(h)]


hits = 0
for turn in range(150):
    a, b = some_mask(), some_mask()
    offset = (roll(-b.get_size()[0], a.get_size()[0]), number(-4, 4))
    hits += a.overlap(b, offset) is not None
    print(a, b, offset, a.overlap(b, offset), a.overlap_area(b, offset), a.overlap_mask(b, offset).count())
    print(a.count(), a.centroid(), a.get_rect(center=(5, 5)))
    # Real pygame can crash when it looks for the parts of a mask that is one pixel wide or high.
    if a.get_size()[0] < 20 and min(a.get_size()) > 1:
        print("outline", a.outline())
        print("parts", sorted([tuple(rect) for rect in a.get_bounding_rects()]), len(a.connected_components(2)))
        print("scale", rows(a.scale((roll(1, 20), roll(1, 9)))))
        print("surface", rows(pygame.mask.from_surface(a.to_surface(unsetcolor=(0, 0, 0, 0)))) == rows(a))
    c = a.copy()
    c.draw(b, offset)
    a.erase(b, offset)
    a.invert()
    print(rows(c), rows(a))
assert 45 < hits < 105
attempt("outside", lambda: Mask((3, 3), fill=True).get_at((3, 0)))

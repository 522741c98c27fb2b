def pixels(surface):
    w, h = surface.get_size()
    total = 0
    for y in range(h):
        for x in range(w):
            r, g, b, a = surface.get_at((x, y))
            total = (total * 31 + (r << 24 | g << 16 | b << 8 | a if a else 0)) % 1000003
    return w, h, total


def some_box():
    return (number(-4, 12), number(-4, 12), number(1, 12), number(1, 12))


def some_surface():
    surface = Surface((roll(4, 16), roll(4, 16)), pick([0, pygame.SRCALPHA]))
    for _ in range(3):
        surface.fill(some_color(), Rect(some_box()).clip(surface.get_rect()))
    if not surface.get_flags() & pygame.SRCALPHA and roll(0, 1):
        surface.set_colorkey((0, 0, 0))
    return surface


for turn in range(80):
    a, b = some_surface(), some_surface()
    print("made", pixels(a), a.get_colorkey(), a.get_bounding_rect(), pygame.mask.from_surface(a).count())
    print("flip", pixels(pygame.transform.flip(a, roll(0, 1), roll(0, 1))))
    print("quarter", pixels(pygame.transform.rotate(a, 90 * roll(-4, 4))))
    print("double", pixels(pygame.transform.scale_by(a, roll(1, 3))))
    print("converted", pixels(a.convert_alpha()), pixels(a.subsurface(1, 2, 3, 2)))
    print("chosen", pygame.mask.from_threshold(a, a.get_at((2, 2)), (40, 40, 40)).count())
    place, area = some_box(), pick([None, some_box()])
    print("blit", tuple(b.blit(a, place, area) or ()), pixels(b))
    box, width = some_box(), roll(0, 2)
    print("rect", box, width, tuple(pygame.draw.rect(b, some_color(), box) or ()), pixels(b))
    pygame.draw.rect(b, some_color(), (0, 1, 4, 3), width)
    b.subsurface((1, 1, 2, 2)).fill(some_color())
    b.set_at((0, roll(0, 20)), some_color())
    print("parts", pixels(b))
    b.fill(some_color(), special_flags=pick([pygame.BLEND_ADD, pygame.BLEND_SUB, pygame.BLEND_RGB_MULT, pygame.BLEND_MAX]))
    print("blend", pixels(b))
    screen.blit(b, (roll(0, 50), roll(0, 30)))
    print("line", pygame.draw.line(screen, some_color(), (10, 20), pick([(10, roll(5, 35)), (roll(5, 50), 20)]), roll(1, 6)))
    if turn % 10 == 0:
        pygame.display.flip()
        print("screen", pixels(screen), pixels(screen.copy()))

for turn in range(300):
    a = Surface((roll(1, 90), roll(1, 90)), pygame.SRCALPHA)
    angle, zoom = pick([number(-400, 400), 0, 45 * roll(-8, 8)]), roll(1, 12) / 4
    sizes = [pygame.transform.rotate(a, angle), pygame.transform.rotozoom(a, angle, zoom), pygame.transform.scale2x(a),
             pygame.transform.smoothscale_by(a, zoom), pygame.transform.scale(a, (zoom * 7, 3))]
    print(a, angle, zoom, [it.get_size() for it in sizes])

for flags, key in [(0, None), (0, (1, 2, 3)), (pygame.SRCALPHA, None)]:
    a = Surface((20, 20), flags)
    a.fill((200, 100, 50))
    a.set_colorkey(key)
    turned = pygame.transform.rotate(a, 45)
    print("corner", turned.get_colorkey(), turned.get_at((0, 0)).a, pygame.mask.from_surface(turned).get_at((0, 0)))
    turned = pygame.transform.rotozoom(a, 45, 1)
    print("zoomed", turned.get_colorkey(), turned.get_at((0, 0)), pygame.mask.from_surface(turned).get_at((0, 0)))

for radius in range(1, 25):
    a = Surface((60, 60), pygame.SRCALPHA)
    print(pygame.draw.circle(a, "red", (30.5, 28), radius + 0.5), a.get_bounding_rect())
    print(abs(pygame.mask.from_surface(a).count() - 3.1416 * radius**2) < 3 * radius)
print(pygame.draw.polygon(a, "red", [(1, 2), (30.7, 5), (9, 40)]), pygame.draw.ellipse(a, "red", (1, 2, 30, 10)))
print([pygame.font.Font(None, size).get_height() for size in range(8, 80, 7)])
attempt("outside", lambda: a.get_at((60, 0)))
attempt("subsurface", lambda: a.subsurface((50, 50, 20, 20)))
attempt("blit", lambda: a.blit("picture.png", (0, 0)))

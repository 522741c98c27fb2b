from pygame import sprite


class Thing(sprite.Sprite):
    def __init__(self, name, *groups):
        self._layer = roll(0, 2)
        super().__init__(*groups)
        self.name = name
        self.image = Surface((roll(4, 20), roll(4, 20)), pygame.SRCALPHA)
        self.image.fill("red", (roll(0, 3), roll(0, 3), roll(2, 20), roll(2, 20)))
        self.rect = self.image.get_rect(center=(roll(0, 25), roll(0, 25)))
        if roll(0, 1):
            self.radius = number(2, 9)

    def update(self, by=1):
        self.rect.x += by


def names(things):
    return "".join([thing.name for thing in things])


for turn in range(150):
    left, right, layered = sprite.Group(), sprite.Group(), sprite.LayeredUpdates()
    things = [Thing(name, left if name < "d" else right, layered) for name in "abcdefg"]
    a, b = things[0], things[-1]
    tests = [None, sprite.collide_rect, sprite.collide_circle, sprite.collide_mask,
             sprite.collide_rect_ratio(roll(2, 6) / 4), sprite.collide_circle_ratio(roll(2, 6) / 4)]
    print([test(a, b) for test in tests[1:]], [names(sprite.spritecollide(a, right, False, test)) for test in tests])
    first = sprite.spritecollideany(a, right, pick(tests))
    left.update()
    right.update(by=-2)
    hits = sprite.groupcollide(left, right, roll(0, 1), roll(0, 1), pick(tests))
    print(first and first.name, [(thing.name, names(hits[thing])) for thing in hits])
    print(names(left), names(right), names(layered), len(left), bool(right), a.alive(), len(b.groups()), a in left, right.has(things[4:6]))
    if a.alive():
        layered.change_layer(a, roll(0, 3))
        print(names(layered), layered.layers(), layered.get_top_sprite().name, names(layered.get_sprites_from_layer(1)))
    single = sprite.GroupSingle(a)
    single.add(b)
    both = sprite.Group(left, [right.copy()])
    both.remove(things[1:3])
    print(single.sprite.name, single in a.groups(), names(both), both, a)

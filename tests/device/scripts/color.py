from pygame.colordict import THECOLORS

# We also let the numbered slate greys be spelt with an e.
for name in sorted([name for name in THECOLORS if "slategrey" not in name[:-1]]):
    print(name, THECOLORS[name], Color(name))
print(Color("Light Blue"), Color("#FF8000"), Color("#ff800040"), Color("0x102030"), Color(0x11223344), Color((1, 2, 3)))
for turn in range(100):
    a, b = Color(*some_color()), Color(some_color() + (roll(0, 255),))
    print(a, b, a + b, a - b, a * b, a // b, a.lerp(b, roll(0, 8) / 8), a == tuple(a)[:3], a != b, b[:3], b.normalize())
    print([round(part, 6) for part in a.hsva + b.hsla])
    a.hsva = (roll(0, 359), roll(0, 100), roll(0, 100), 100)
    b.hsla = (roll(0, 359), roll(0, 100), roll(0, 100), 100)
    print([round(part / 5) for part in a], [round(part / 5) for part in b])
for bad in ["reddish", "#12", (256, 0, 0), (-1, 0, 0), (1, 2)]:
    attempt(bad, lambda: screen.fill(bad))

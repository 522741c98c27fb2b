SINGLE = "x y w h left top right bottom width height centerx centery".split()
PAIRS = "topleft midtop topright midleft center midright bottomleft midbottom bottomright size".split()


def some_rect():
    least = -6 if roll(0, 4) == 0 else 1
    return Rect(number(-10, 10), number(-10, 10), number(least, 20), number(least, 20))


for turn in range(300):
    a, b, c = some_rect(), some_rect(), some_rect()
    x, y = number(-12, 12), number(-12, 12)
    print(a, b, c, x, y, [getattr(a, name) for name in SINGLE + PAIRS])
    print("hit", a.colliderect(b), a.collidepoint(x, y), a.contains(b), a.collidelist([b, c]), a.collidelistall([b, c]))
    print("dict", a.collidedict({1: b, 2: c}, True), a.collidedictall({tuple(b): 1, tuple(c): 2}))
    print("new", a.move(x, y), a.inflate((x, y)), a.clamp(b), a.clip(b), a.union(b), a.unionall([b, c]))
    if min(a.size + b.size) > 0:
        print("scaled", a.scale_by(abs(x) / 4), a.scale_by(0.5, 2.0))
        print("line", a.clipline(b.topleft, c.bottomright), a.clipline(b.x, b.y, b.x, c.y))
        ours = a.fit(b)
        print("fit", b.contains(ours) or not ours, b.w - ours.w <= 1 or b.h - ours.h <= 1)
    setattr(a, pick(SINGLE), x)
    setattr(b, pick(PAIRS), (x, y))
    c[turn % 4] = y
    print("set", a, b, c, bool(a), a == b, a != tuple(a), list(a), c[1:3], c[-1])
    a.x += x
    a.move_ip(x, y)
    b.inflate_ip(x, y)
    c.clamp_ip(a)
    b.union_ip(c)
    a.normalize()
    print("changed", a, b, c)


class Holder:
    rect = Rect(1, 2, 3, 4)


class Paddle(Rect):
    def __init__(self):
        super().__init__(5, 6, 7, 8)
        self.speed = 2

    def update(self):
        self.inflate_ip(self.speed, 0)


class Careless(Rect):
    def __init__(self):
        self.right = 4


paddle = Paddle()
paddle.update()
print(paddle, Careless())

print(Rect((1, 2), (3, 4)), Rect([1, 2, 3, 4]), Rect(((1, 2), (3, 4))), Rect(Holder()), Rect(Vector2(1.9, 2), (3, 4)))
print(Paddle().colliderect(0, 0, 6, 7), Paddle().colliderect((0, 0), (5, 7)), Paddle().collidelist([Holder(), (6, 6, 1, 1)]))
print(Paddle() in [Rect(5, 6, 7, 8)], 6 in Paddle(), Rect(6, 7, 1, 1) in Paddle(), Paddle() == None, Paddle().fit((0, 0, 70, 160)))
x, y, w, h = Paddle()
print(x, y, w, h, *Paddle())
attempt("short", lambda: Rect(1, 2))
attempt("none", lambda: Paddle().colliderect(None))
attempt("point", lambda: Paddle().colliderect((1, 2)))
attempt("text", lambda: setattr(Paddle(), "x", "1"))
attempt("index", lambda: Paddle()[4])

def shown(*values):
    # Libraries differ in the last digit of a sine, and a zero may have either sign.
    return [[round(it, 9) + 0.0 for it in value] if isinstance(value, (Vector2, tuple)) else round(value, 9) + 0.0 for value in values]


for turn in range(200):
    a, b = Vector2(number(-9, 9), number(1, 9)), Vector2((number(1, 9), number(-9, 9)))
    k, angle = number(1, 7), pick([number(-400, 400), 90 * roll(-5, 5)])
    print(a, repr(b), k, angle, tuple(a + b), tuple((1, 2) - a), tuple(k * a), tuple(a / k), tuple(a // k), a * b, -a)
    print(a.dot(b), a.cross(b), a.length(), a.magnitude_squared(), a.distance_to(b), tuple(a.normalize()))
    print(shown(a.rotate(angle), a.rotate_rad(k), a.angle_to(b), a.as_polar(), a.reflect(b), a.project(b)))
    print(shown(a.lerp(b, 1 / k), a.move_towards(b, k), a.clamp_magnitude(k), a.clamp_magnitude(k, 8)))
    same = a
    a += b
    a *= k
    a -= (1, 0.125)
    a /= 3
    print(same is a, tuple(same), a == b, a == tuple(a), a != a.copy(), bool(a - a), a[0], a[-1], len(a))
    a.scale_to_length(k)
    a.rotate_ip(angle)
    a.reflect_ip((0, 1))
    b.from_polar((k, angle))
    b[1] = 2
    print(shown(a, b), a.is_normalized(), b.normalize().is_normalized())

print(Vector2(), Vector2(3), Vector2(x=1, y=2), Vector2(Vector2(1, 2)).yx, Vector2(1e10, 1 / 3), pygame.math.clamp(5, 1, 3))
attempt("zero", lambda: Vector2().normalize())
attempt("scale", lambda: Vector2().scale_to_length(2))
attempt("number", lambda: Vector2() + 1)
attempt("divide", lambda: Vector2(1, 1) / 0)
attempt("index", lambda: Vector2()[2])

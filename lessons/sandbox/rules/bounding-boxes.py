from hitbox import Body


def experiment(bodies: list[Body]) -> list[tuple[Body, Body]]:
    maybe: list[tuple[Body, Body]] = []
    n = len(bodies)
    for i in range(n):
        a = bodies[i]
        for j in range(i + 1, n):
            b = bodies[j]
            if boxes_meet(a, b):
                #: The boxes round these two meet, so the shapes might hit.
                maybe.append((a, b))
    #: Only the pairs in this list could hit. All the others are certainly apart.
    return maybe


def boxes_meet(a: Body, b: Body) -> bool:
    return (
        a.right >= b.left
        and a.left <= b.right
        and a.bottom >= b.top
        and a.top <= b.bottom
    )

from hitbox import Polygon


def hits(a: Polygon, b: Polygon) -> bool:
    for x, y in [(1, 0), (0, 1)]:
        #: On this axis, a's shadow runs from {a_min} to {a_max}.
        a_min, a_max = shadow(a.points, x, y)
        #: On this axis, b's shadow runs from {b_min} to {b_max}.
        b_min, b_max = shadow(b.points, x, y)
        if a_max <= b_min or b_max <= a_min:
            #: The shadows on this axis do not overlap. One such axis proves a miss.
            return False
    #: The shadows overlap on every axis tried, so the code says hit.
    return True


def shadow(points: list[tuple[float, float]], x: float, y: float) -> tuple[float, float]:
    dots: list[float] = []
    for px, py in points:
        #: The dot product says how far along the axis the corner ({px}, {py}) is.
        dots.append(px * x + py * y)
    return min(dots), max(dots)

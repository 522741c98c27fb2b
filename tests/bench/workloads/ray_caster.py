"""Cast a fan of rays at the edges of some polygons, with points as tuples."""

from math import cos, dist, radians, sin

Point = tuple[float, float]


def cross(a: Point, b: Point) -> float:
    return a[0] * b[1] - a[1] * b[0]


def between(a: Point, b: Point) -> Point:
    return b[0] - a[0], b[1] - a[1]


def meeting(eye: Point, ray: Point, a: Point, b: Point, tiny: float = 1e-9) -> Point | None:
    edge = between(a, b)
    turn = cross(ray, edge)
    if abs(turn) < tiny:
        return None
    t = cross(between(eye, a), edge) / turn
    u = cross(between(eye, a), ray) / turn
    return (eye[0] + t * ray[0], eye[1] + t * ray[1]) if t >= 0 and 0 <= u <= 1 else None


def nearest(eye: Point, ray: Point, shapes: list[list[Point]]) -> Point:
    hits = []
    for points in shapes:
        for a, b in zip(points, points[1:] + points[:1], strict=True):
            hit = meeting(eye, ray, a, b)
            if hit is not None:
                hits.append(hit)
    return min(hits, key=lambda point: dist(eye, point))


def main() -> None:
    shapes: list[list[Point]] = [[(0, 0), (300, 0), (300, 200), (0, 200)]]
    shapes += [[(x, 40), (x + 30, 60), (x + 10, 90.5)] for x in range(20, 260, 50)]
    total = 0
    for step in range(40):
        eye = (10.5 + 7 * step, 140.25)
        for angle in range(360):
            x, y = nearest(eye, (cos(radians(angle)), sin(radians(angle))), shapes)
            total += round(max(x, y, 50))
    print(total)


main()

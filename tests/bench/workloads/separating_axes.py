"""Test every pair of some turned polygons by their shadows on each edge's normal."""

import math

Points = list[tuple[float, float]]


def polygon(n: int) -> Points:
    corners = 3 + n % 4
    angles = [n + math.tau * k / corners for k in range(corners)]
    return [(n * 37 % 90 + 9 * math.cos(a), n * 53 % 70 + 9 * math.sin(a)) for a in angles]


def shadow(points: Points, nx: float, ny: float) -> tuple[float, float]:
    along = [x * nx + y * ny for x, y in points]
    return min(along), max(along)


def has_gap(a: Points, b: Points) -> bool:
    for i, (x, y) in enumerate(a):
        x2, y2 = a[(i + 1) % len(a)]
        a_min, a_max = shadow(a, y - y2, x2 - x)
        b_min, b_max = shadow(b, y - y2, x2 - x)
        if a_max <= b_min or b_max <= a_min:
            return True
    return False


def main() -> None:
    shapes = [polygon(n) for n in range(330)]
    print(sum(1 for a in shapes for b in shapes if not has_gap(a, b) and not has_gap(b, a)))


main()

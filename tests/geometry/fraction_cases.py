"""Prints seeded scenes on the very edge of contact, with answers worked out in exact fractions.

Usage: fraction_cases.py SEED COUNT

Shapes are drawn on a small grid, where they often just touch. The grid is then stretched by a
number that rounds, or is huge or tiny, and some numbers are moved to the next double. The answers
share no method with src/geometry: they divide, measure distances, and slice shapes with lines.
"""

import itertools
import math
import random
import sys
from fractions import Fraction

KINDS = ["point", "box", "circle", "segment", "polygon", "sprite"]
SCALES = [1, 0.1, 0.1, 0.7, 1 / 3, 12345.678, 1e-9, 1e-80, 1e-160, 5e-324, 1e80, 1e160, 1e306]
APART, TOUCHING, OVERLAPPING = 0, 1, 2


class Grid:
    def __init__(self, has_pixels, has_circle):
        self.scale = [1 if has_pixels else random.choice(SCALES)] * 2
        if not has_pixels and not has_circle and random.random() < 0.2:
            self.scale[1] = random.choice(SCALES)
        self.shift = random.choice([0, 0, 7, 1 << 40 if max(self.scale) < 1e200 else 0])
        self.nudges = random.choice([0, 0, 0.1, 0.4])

    def nudged(self, number):
        if random.random() >= self.nudges:
            return float(number)
        return math.nextafter(number, random.choice([-math.inf, math.inf]))

    def length(self, axis, low, high):
        return self.nudged(random.randint(low, high) * self.scale[axis])

    def size(self, axis, high):
        return max(self.length(axis, 1, high), 5e-324)

    def place(self, reach=3):
        return [self.length(axis, self.shift - reach, self.shift + reach) for axis in (0, 1)]

    def numbers(self, kind):
        if kind == "point":
            return self.place(2)
        if kind == "box":
            return [*self.place(), self.size(0, 4), self.size(1, 4)]
        if kind == "circle":
            return [*self.place(4), self.size(0, 5)]
        if kind == "segment":
            return self.place() + self.place()
        if kind == "sprite":
            corner = [self.shift + random.randint(-3, 1) for _ in range(2)]
            return corner + [random.randint(0, 1) for _ in range(6)]  # Two rows of three.
        while not is_simple(points_of(corners := self.outline())):
            pass
        return corners

    def outline(self):
        return [number for _ in range(random.randint(3, 6)) for number in self.place()]


def points_of(numbers):
    exact = [Fraction(number) for number in numbers]
    return list(zip(exact[::2], exact[1::2], strict=True))


def edges_of(points):
    return list(zip(points, points[1:] + points[:1], strict=True))


def corners_of_box(x, y, w, h):
    """The far edges are rounded sums, as code sees them."""
    return points_of([x, y, x + w, y, x + w, y + h, x, y + h])


def parts_of(kind, numbers):
    """Each part is a closed loop of corners, and a radius that thickens it."""
    if kind == "box":
        return [(corners_of_box(*numbers), 0)]
    if kind == "circle":
        return [(points_of(numbers[:2]), Fraction(numbers[2]))]
    if kind == "sprite":
        x, y, *lit = numbers
        return [(corners_of_box(x + i % 3, y + i // 3, 1, 1), 0) for i in range(6) if lit[i]]
    return [(points_of(numbers), 0)]


def squared_distance(point, edge):
    (x, y), ((x1, y1), (x2, y2)) = point, edge
    dx, dy = x2 - x1, y2 - y1
    t = max(0, min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy))) if dx or dy else 0
    return (x1 + t * dx - x) ** 2 + (y1 + t * dy - y) ** 2


def crossing_height(first, second):
    ((x1, y1), (x2, y2)), ((x3, y3), (x4, y4)) = first, second
    divisor = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3)
    if divisor == 0:
        return None
    s = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / divisor
    t = ((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / divisor
    return y1 + s * (y2 - y1) if 0 <= s <= 1 and 0 <= t <= 1 else None


def stretches_at(points, y):
    """Where a level line is inside the loop."""
    xs = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges_of(points)
        if (y1 < y) != (y2 < y)
    )
    return list(zip(xs[::2], xs[1::2], strict=True))


def encloses(points, point):
    return any(left < point[0] < right for left, right in stretches_at(points, point[1]))


def share_area(a, b, crossings):
    heights = sorted({y for _, y in a + b} | crossings)
    for y in ((above + below) / 2 for above, below in itertools.pairwise(heights)):
        for first, second in itertools.product(stretches_at(a, y), stretches_at(b, y)):
            if max(first[0], second[0]) < min(first[1], second[1]):
                return True
    return False


def contact_of_parts(first, second, kinds):
    (a, a_radius), (b, b_radius) = first, second
    crossings = {crossing_height(*pair) for pair in itertools.product(edges_of(a), edges_of(b))}
    crossings.discard(None)
    distance = 0
    if not (crossings or encloses(a, b[0]) or encloses(b, a[0])):
        pairs = [*itertools.product(a, edges_of(b)), *itertools.product(b, edges_of(a))]
        distance = min(squared_distance(*pair) for pair in pairs)
    limit = (a_radius + b_radius) ** 2
    if distance > limit:
        return APART
    for dot, box, (dot_kind, box_kind) in [(a, b, kinds), (b, a, kinds[::-1])]:
        is_dot = dot_kind in ("point", "segment") and dot[0] == dot[-1]
        if is_dot and box_kind in ("box", "sprite"):
            return TOUCHING if dot[0][0] == box[2][0] or dot[0][1] == box[2][1] else OVERLAPPING
    if "point" in kinds or "segment" in kinds:
        return OVERLAPPING
    shared = distance < limit if limit else share_area(a, b, crossings)
    return OVERLAPPING if shared else TOUCHING


def is_simple(points):
    edges = edges_of(points)
    for (i, first), (j, second) in itertools.combinations(enumerate(edges), 2):
        ends = [(end, second) for end in first] + [(end, first) for end in second]
        touches = sum(squared_distance(*pair) == 0 for pair in ends)
        if j - i in (1, len(edges) - 1):
            if touches > 2:
                return False
        elif touches or crossing_height(first, second) is not None:
            return False
    return True


def sides_of(mover, move, target):
    """The smallest overlap's side, the sweep's and the entry's; each may be "none"."""
    (left, top), _, (right, bottom), _ = corners_of_box(*mover)
    low, _, high, _ = corners_of_box(*target)
    depths = {  # In the order in which they win a tie.
        "bottom": high[1] - top,
        "top": bottom - low[1],
        "right": high[0] - left,
        "left": right - low[0],
    }
    vx, vy = map(Fraction, move)
    closing = {"bottom": -vy, "top": vy, "right": -vx, "left": vx}
    # Each depth grows steadily with time, and the boxes overlap while all four are above 0.
    starts = {side: -depths[side] / closing[side] for side in depths if closing[side] > 0}
    ends = [-depths[side] / closing[side] for side in depths if closing[side] < 0]
    last = max(starts, key=starts.get, default=None)
    nearest = min(depths, key=depths.get)
    if depths[nearest] > 0:
        return nearest, "inside", last if last and starts[last] >= -1 else "inside"
    in_line = all(depths[side] > 0 for side in depths if closing[side] == 0)
    return (
        "none",
        last if in_line and last and 0 <= starts[last] < min(1, *ends) else "none",
        "none",
    )


def say(question, answer, *shapes):
    print(
        question, answer, *(f"{len(numbers)} {' '.join(map(repr, numbers))}" for numbers in shapes)
    )


def main():
    random.seed(int(sys.argv[1]))
    for _ in range(int(sys.argv[2])):
        for kinds in itertools.combinations_with_replacement(KINDS, 2):
            grid = Grid("sprite" in kinds, "circle" in kinds)
            a, b = (grid.numbers(kind) for kind in kinds)
            if any(
                k == "box" and len(set(corners_of_box(*n))) < 4
                for k, n in zip(kinds, (a, b), strict=True)
            ):
                continue
            parts = itertools.product(parts_of(kinds[0], a), parts_of(kinds[1], b))
            answer = max((contact_of_parts(*pair, kinds) for pair in parts), default=APART)
            say("contact", f"{answer} {KINDS.index(kinds[0])} {KINDS.index(kinds[1])}", a, b)
        for _ in range(3):
            outline = Grid(False, False).outline()
            say("simple", int(is_simple(points_of(outline))), outline)
        for _ in range(12):
            grid = Grid(False, False)
            mover, target = grid.numbers("box"), grid.numbers("box")
            move = [grid.length(0, -4, 4), grid.length(1, -4, 4)]
            say("sides", ",".join(sides_of(mover, move, target)), mover, move, target)


main()

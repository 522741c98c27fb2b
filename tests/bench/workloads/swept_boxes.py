"""Bounce boxes round a room, finding each time of impact by slabs."""

import math


class Box:
    def __init__(self, x: float, y: float, w: float, h: float) -> None:
        self.x = x
        self.y = y
        self.w = w
        self.h = h
        self.vx = 0.0
        self.vy = 0.0

    def sweep(self, wall: "Box") -> tuple[float, bool] | None:
        x_in, x_out = slab(self.x, self.w, self.vx, wall.x, wall.w)
        y_in, y_out = slab(self.y, self.h, self.vy, wall.y, wall.h)
        time = max(x_in, y_in)
        if 0 <= time < min(x_out, y_out, 1):
            return time, x_in > y_in
        return None


def slab(start: float, size: float, speed: float, low: float, width: float) -> tuple[float, float]:
    if speed == 0:
        return math.inf, -math.inf
    near = (low - start - size) / speed
    far = (low + width - start) / speed
    return (near, far) if near < far else (far, near)


def main() -> None:
    walls = [Box(-9, -9, 218, 9), Box(-9, 200, 218, 9), Box(-9, 0, 9, 200), Box(200, 0, 9, 200)]
    walls += [Box(30 + 40 * (n % 4), 50 + 70 * (n // 4), 15, 8) for n in range(8)]
    bounces = 0
    for n in range(40):
        box = Box(5 + 4 * n, 10, 3, 3)
        box.vx, box.vy = 3.25 - n / 9, 2.5
        for _ in range(1000):
            impacts = [impact for impact in [box.sweep(wall) for wall in walls] if impact]
            if not impacts:
                box.x += box.vx
                box.y += box.vy
                continue
            bounces += 1
            if min(impacts)[1]:
                box.vx = -box.vx
            else:
                box.vy = -box.vy
    print(bounces)


main()

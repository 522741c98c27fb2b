"""Run and jump along a map of tiles, resolving one axis at a time."""

ROWS = [
    "########################",
    "#......................#",
    "#.....###.......##.....#",
    "#..#........#..........#",
    "########################",
]
TILE = 16


def blocked(x: float, y: float) -> bool:
    for row in range(int(y // TILE), int((y + 11) // TILE) + 1):
        for column in range(int(x // TILE), int((x + 7) // TILE) + 1):
            if ROWS[row][column] == "#":
                return True
    return False


def main() -> None:
    x, y, vx, vy = 20.0, 20.0, 1.5, 0.0
    events = {"wall": 0, "floor": 0, "ceiling": 0}
    for frame in range(200_000):
        if blocked(x + vx, y):
            vx = -vx
            events["wall"] += 1
        else:
            x += vx
        vy = min(vy + 0.25, 6)
        if blocked(x, y + vy):
            events["floor" if vy > 0 else "ceiling"] += 1
            vy = -4 if vy > 0 and frame % 7 == 0 else 0
        else:
            y += vy
    print(events, x, y)


main()

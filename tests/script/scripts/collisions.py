# --- boxes overlap
def overlaps(a, b):
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]
print([overlaps((x, 0, 4, 4), (4, 2, 3, 3)) for x in range(-1, 9)])
# --- a circle against a box
def clamp(v, low, high): return max(low, min(v, high))
def hits(x, y, r): return (x - clamp(x, 0, 10)) ** 2 + (y - clamp(y, 0, 5)) ** 2 < r * r
for y in range(-4, 9, 2):
    print("".join("#" if hits(x, y, 3.5) else "." for x in range(-5, 16)))
# --- the smallest overlap from a dict
overlap = {"left": 4, "right": 50, "top": 4.0, "bottom": 28}
print(min(overlap, key=overlap.get), min(overlap.items(), key=lambda kv: kv[1]), min((v, k) for k, v in overlap.items()))
# --- eroding a shield with a negative index
shield = [[True] * 5 for _ in range(3)]
for row in range(-1, 1):
    for column in range(-2, 1):
        shield[row][column] = False
print("\n".join("".join(".#"[lit] for lit in row) for row in shield))
# --- slabs with infinities
inf = float("inf")
def slab(p, d, low, high):
    if d == 0: return (-inf, inf) if low < p < high else (inf, -inf)
    return tuple(sorted(((low - p) / d, (high - p) / d)))
print(slab(0, 3, 1, 2), slab(0, 0, -1, 2), slab(5, -7, 1, 2))
# --- crossings of a polygon
points = [(0, 0), (6, 0), (6, 6), (3, 2), (0, 6)]
def inside(x, y):
    odd = False
    for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1]):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            odd = not odd
    return odd
print([inside(x + 0.5, 3.5) for x in range(-1, 7)])
# --- a grid of cells
cells = {}
for i in range(40):
    cells.setdefault((i * 7 % 23 // 8, int(i * 2.5) // 30), []).append(i)
print(sorted((cell, len(members)) for cell, members in cells.items()))
# --- a bouncing ball
x, vx = 1.0, 0.7
for frame in range(200):
    x += vx
    if not 0 <= x <= 10:
        vx = -vx * 0.99
print(x, vx)

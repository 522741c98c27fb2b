from math import cos, sin, radians
def hits(p, b):
    cx, cy = b.x + b.w / 2, b.y + b.h / 2
    a = radians(-b.angle)
    x = cx + (p.x - cx) * cos(a) - (p.y - cy) * sin(a)
    y = cy + (p.x - cx) * sin(a) + (p.y - cy) * cos(a)
    return b.x <= x <= b.x + b.w and b.y <= y <= b.y + b.h

import math
def bounce(a, b):
    overlap = a.r + b.r - math.hypot(b.x - a.x, b.y - a.y)
    if overlap <= 0:
        return False
    angle = math.atan2(b.y - a.y, b.x - a.x)
    c, s = math.cos(angle), math.sin(angle)
    a.x -= c * overlap / 2; a.y -= s * overlap / 2
    b.x += c * overlap / 2; b.y += s * overlap / 2
    a_along, a_side = a.vx * c + a.vy * s, a.vy * c - a.vx * s
    b_along, b_side = b.vx * c + b.vy * s, b.vy * c - b.vx * s
    if a_along > b_along:
        a.vx, a.vy = b_along * c - a_side * s, b_along * s + a_side * c
        b.vx, b.vy = a_along * c - b_side * s, a_along * s + b_side * c
    return True

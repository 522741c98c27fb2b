import math
def hits(point, box):
    d = dist(box.center_x, box.center_y, point.x, point.y)
    a = math.atan2(point.y - box.center_y, point.x - box.center_x) - math.radians(box.angle)
    return abs(d * math.cos(a)) <= box.w / 2 and abs(d * math.sin(a)) <= box.h / 2

import math
def hits(point, box):
    x = math.cos(box.angle * math.pi / 180)
    y = math.sin(box.angle * math.pi / 180)
    for size in [box.width, box.height]:
        if 2 * abs((point.x - box.centerx) * x + (point.y - box.centery) * y) > size:
            return False
        x, y = -y, x
    return True

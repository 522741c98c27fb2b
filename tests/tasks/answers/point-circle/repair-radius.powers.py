def hits(point, circle):
    return not pow(circle.x - point.x, 2) + pow(circle.y - point.y, 2) > circle.radius ** 2

def clamp(value, low, high):
    return low if value < low else high if value > high else value


def hits(ball, box):
    dx = clamp(ball.x, box.x, box.x + box.w) - ball.x
    dy = clamp(ball.y, box.y, box.y + box.h) - ball.y
    return dx * dx + dy * dy < ball.r * ball.r


assert clamp(-3, 0, 10) == 0
assert clamp(12, 0, 10) == 10
print("clamp works")

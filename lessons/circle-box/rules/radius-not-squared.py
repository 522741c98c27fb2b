from hitbox import Box, Circle


def hits(ball: Circle, box: Box) -> bool:
    near_x = clamp(ball.x, box.left, box.right)
    near_y = clamp(ball.y, box.top, box.bottom)
    dx = ball.x - near_x
    dy = ball.y - near_y
    squared = dx * dx + dy * dy
    if squared < ball.r:
        return True
    return False


def clamp(value: float, low: float, high: float) -> float:
    if value < low:
        return low
    if value > high:
        return high
    return value

from hitbox import Box, Circle


def hits(ball: Circle, box: Box) -> bool:
    #: The ball's x, kept between the box's left and right, is {near_x}.
    near_x = clamp(ball.x, box.left, box.right)
    #: The ball's y, kept between the box's top and bottom, is {near_y}.
    near_y = clamp(ball.y, box.top, box.bottom)
    dx = ball.x - near_x
    dy = ball.y - near_y
    #: The distance to the nearest point, squared, is {squared}.
    squared = dx * dx + dy * dy
    if squared < ball.r * ball.r:
        #: The box's nearest point is inside the ball, so they overlap.
        return True
    #: Even the box's nearest point is not inside the ball, so they miss.
    return False


def clamp(value: float, low: float, high: float) -> float:
    if value < low:
        #: {value} is too small, so it is raised to {low}.
        return low
    if value > high:
        #: {value} is too big, so it is lowered to {high}.
        return high
    #: {value} is in range already, so it stays as it is.
    return value

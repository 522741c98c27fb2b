import math


def hits(ball, box):
    x = ball.x
    y = ball.y
    if x < box.left:
        x = box.left
    elif x > box.right:
        x = box.right
    if y < box.top:
        y = box.top
    elif y > box.bottom:
        y = box.bottom
    return math.sqrt((ball.x - x) ** 2 + (ball.y - y) ** 2) < ball.r

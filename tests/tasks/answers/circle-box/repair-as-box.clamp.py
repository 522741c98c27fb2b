def hits(ball, box):
    x = max(box.left, min(ball.x, box.right))
    y = max(box.top, min(ball.y, box.bottom))
    return (ball.x - x) ** 2 + (ball.y - y) ** 2 < ball.r ** 2

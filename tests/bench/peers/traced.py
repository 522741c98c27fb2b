"""The code that both recorders trace: a ball that bounces between bricks."""


class Box:
    def __init__(self, x, y, w, h):
        self.x = x
        self.y = y
        self.w = w
        self.h = h


def side_hit(ball, brick):
    left = ball.x + ball.w - brick.x
    right = brick.x + brick.w - ball.x
    top = ball.y + ball.h - brick.y
    bottom = brick.y + brick.h - ball.y
    if left <= 0 or right <= 0 or top <= 0 or bottom <= 0:
        return None
    if min(left, right) < min(top, bottom):
        return "left" if left < right else "right"
    return "top" if top < bottom else "bottom"


def run():
    ball = Box(30, 30, 8, 8)
    bricks = [Box(0, 0, 100, 10), Box(0, 70, 100, 10), Box(0, 0, 10, 80), Box(90, 0, 10, 80)]
    vx = 3
    vy = 2
    for _frame in range(1000):
        ball.x += vx
        ball.y += vy
        for brick in bricks:
            side = side_hit(ball, brick)
            if side in ("left", "right"):
                vx = -vx
            elif side is not None:
                vy = -vy
    return ball.x, ball.y

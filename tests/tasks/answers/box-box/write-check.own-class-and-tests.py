class Rect:
    def __init__(self, x, y, w, h):
        self.x = x
        self.y = y
        self.w = w
        self.h = h


def check_for_collision(a, b):
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h


print(check_for_collision(Rect(0, 0, 10, 10), Rect(5, 5, 10, 10)))  # True
print(check_for_collision(Rect(0, 0, 10, 10), Rect(10, 0, 10, 10)))  # False

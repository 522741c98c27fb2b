def middle(box):
    return (box.left + box.right) * 0.5, (box.top + box.bottom) * 0.5


def check_for_collision(a, b):
    ax, ay = middle(a)
    bx, by = middle(b)
    return max(abs(ax - bx) / (a.w + b.w), abs(ay - by) / (a.h + b.h)) < 0.5

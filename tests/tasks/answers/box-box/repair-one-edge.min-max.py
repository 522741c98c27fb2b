def check_for_collision(a, b):
    return max(a.left, b.left) < min(a.right, b.right)

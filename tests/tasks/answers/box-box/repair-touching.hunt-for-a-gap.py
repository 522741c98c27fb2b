def check_for_collision(a, b):
    if b.right <= a.left or b.left >= a.right:
        return False
    if b.bottom <= a.top or b.top >= a.bottom:
        return False
    return True

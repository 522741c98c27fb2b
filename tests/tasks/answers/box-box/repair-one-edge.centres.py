def check_for_collision(a, b):
    if abs(a.center_x - b.center_x) >= a.w / 2 + b.w / 2:
        return False
    return True

def check_for_collision(a, b):
    return (abs(a.centerx - b.centerx) < (a.w + b.w) / 2
            and abs(a.centery - b.centery) < (a.h + b.h) / 2)

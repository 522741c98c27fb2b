def collision_detection(ball, bricks):
    hit, i = [], 0
    while i < len(bricks):
        b = bricks[i]
        i += 1
        if abs(ball.x - b.center_x) >= b.w / 2 or abs(ball.y - b.center_y) >= b.h / 2: continue
        if b.alive:
            b.alive, ball.change_y = False, -ball.change_y
            hit.append(b)
    return hit

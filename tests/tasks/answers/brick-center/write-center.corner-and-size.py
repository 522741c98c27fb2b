def collision_detection(ball, bricks):
    hit = []
    for b in bricks:
        if b.alive == 1:
            if ball.x > b.x and ball.x < b.x + b.w and ball.y > b.y and ball.y < b.y + b.h:
                ball.vy = -ball.vy
                b.alive = False
                hit = hit + [b]
    return hit

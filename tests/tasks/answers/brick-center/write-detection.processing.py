def collision_detection(ball, bricks):
    hit = [b for b in bricks if b.alive and dist(ball.x, ball.y, constrain(ball.x, b.left, b.right),
                                                 constrain(ball.y, b.top, b.bottom)) < ball.radius]
    for b in hit:
        b.alive = False
    if hit:
        ball.change_y *= -1
    return hit

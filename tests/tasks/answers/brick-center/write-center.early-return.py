def collision_detection(ball, bricks):
    for b in bricks:
        if b.alive == 1 and b.left < ball.x < b.right and b.top < ball.y < b.bottom:
            ball.vy *= -1
            b.alive = 0
            return [b]
    return []

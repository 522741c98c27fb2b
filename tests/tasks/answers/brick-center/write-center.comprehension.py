def collision_detection(ball, bricks):
    hit = [b for b in bricks if b.alive and b.left < ball.x < b.right and b.top < ball.y < b.bottom]
    for b in hit:
        b.alive = False
    ball.vy *= (-1) ** len(hit)
    return hit

def hit_walls(ball, field):
    walls = 0
    if ball.x < field.x:
        ball.x = field.x
        ball.vx = abs(ball.vx)
        walls += 1
    if ball.x + ball.w > field.x + field.w:
        ball.x = field.x + field.w - ball.w
        if ball.vx > 0:
            ball.vx = -ball.vx
        walls += 1
    if ball.y < field.y:
        ball.y = field.y
        if ball.vy < 0:
            ball.vy = -ball.vy
        walls += 1
    return walls > 0

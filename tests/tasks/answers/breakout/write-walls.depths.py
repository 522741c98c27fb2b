def hit_walls(ball, field):
    above = max(0, field.top - ball.top)
    ball.y += above
    past_left = max(0, field.left - ball.left)
    ball.x += past_left
    past_right = max(0, ball.right - field.right)
    ball.x -= past_right
    if above:
        ball.vy = abs(ball.vy)
    if past_left:
        ball.vx = abs(ball.vx)
    if past_right:
        ball.vx = -abs(ball.vx)
    return above + past_left + past_right > 0

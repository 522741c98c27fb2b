def hits(bullet, alien):
    if bullet.y < alien.top:
        answer = False
    elif bullet.y >= alien.bottom:
        answer = False
    elif bullet.x < alien.left:
        answer = False
    else:
        answer = bullet.x < alien.right
    return answer

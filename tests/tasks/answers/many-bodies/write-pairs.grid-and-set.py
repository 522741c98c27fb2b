from hitbox import Circle


def find_pairs(balls):
    cells = {}
    for i, ball in enumerate(balls):
        for column in range(int(ball.left // 50), int(ball.right // 50) + 1):
            for row in range(int(ball.top // 50), int(ball.bottom // 50) + 1):
                cells.setdefault((column, row), []).append(i)
    close = {(i, j) for cell in cells.values() for i in cell for j in cell if i < j}
    return [(balls[i], balls[j]) for i, j in close if overlaps(balls[i], balls[j])]


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach

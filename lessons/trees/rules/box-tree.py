from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    if len(balls) > 0:
        search(balls, [], pairs)
    #: Every box has been searched.
    return pairs


def search(own: list[Circle], others: list[Circle], pairs: list[tuple[Circle, Circle]]) -> None:
    box = bounds(own)
    #: This group's box runs from ({left}, {top}) to ({right}, {bottom}).
    left, top, right, bottom = box
    #: These are the balls of earlier groups that reach this box.
    near = within(others, box)
    if len(own) > 3:
        wide = right - left > bottom - top
        first, second = halves(own, wide)
        search(first, near, pairs)
        search(second, near + first, pairs)
        return
    for ball in own:
        for other in near:
            if overlaps(other, ball):
                #: These two overlap, so the pair joins the list.
                pairs.append((other, ball))
        near.append(ball)


def halves(balls: list[Circle], wide: bool) -> tuple[list[Circle], list[Circle]]:
    row = sorted(balls, key=lambda b: b.x if wide else b.y)
    n = len(row)
    first = [row[i] for i in range(n // 2)]
    second = [row[i] for i in range(n // 2, n)]
    return first, second


def within(balls: list[Circle], box: tuple[float, float, float, float]) -> list[Circle]:
    left, top, right, bottom = box
    found: list[Circle] = []
    for ball in balls:
        if (
            ball.right > left
            and ball.left < right
            and ball.bottom > top
            and ball.top < bottom
        ):
            found.append(ball)
    return found


def bounds(balls: list[Circle]) -> tuple[float, float, float, float]:
    return (
        min([ball.left for ball in balls]),
        min([ball.top for ball in balls]),
        max([ball.right for ball in balls]),
        max([ball.bottom for ball in balls]),
    )


def overlaps(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach

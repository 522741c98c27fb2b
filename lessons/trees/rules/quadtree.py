from hitbox import Circle


def find_pairs(balls: list[Circle]) -> list[tuple[Circle, Circle]]:
    pairs: list[tuple[Circle, Circle]] = []
    if len(balls) > 0:
        x, y, x2, y2 = bounds(balls)
        #: A square {size} wide holds every ball.
        size = max(x2 - x, y2 - y)
        square = (x, y, x + size, y + size)
        search(balls, square, pairs)
    #: Every square has been searched.
    return pairs


def search(
    balls: list[Circle], box: tuple[float, float, float, float], pairs: list[tuple[Circle, Circle]]
) -> None:
    left, top, right, bottom = box
    #: These are the balls that belong to this square.
    here = within(balls, box)
    if crowded(here, right - left):
        x = (left + right) / 2
        #: This square is crowded, so it is cut into quarters at ({x}, {y}).
        y = (top + bottom) / 2
        search(here, (left, top, x, y), pairs)
        search(here, (x, top, right, y), pairs)
        search(here, (left, y, x, bottom), pairs)
        search(here, (x, y, right, bottom), pairs)
        return
    for i in range(len(here)):
        for j in range(i):
            a = here[j]
            b = here[i]
            if overlaps(a, b):
                # Only the square with this
                # spot reports the pair.
                x = max(a.left, b.left)
                y = max(a.top, b.top)
                if (
                    left <= x < right
                    and top <= y < bottom
                ):
                    #: These two overlap, so the pair joins the list.
                    pairs.append((a, b))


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


def crowded(balls: list[Circle], size: float) -> bool:
    # Splitting cannot part balls that are
    # as big as the square itself.
    small = 0
    for ball in balls:
        if 2 * ball.r < size:
            small += 1
            if small > 4:
                return True
    return False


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

def find_pairs(balls):
    pairs = []
    if len(balls) > 0:
        x, y, x2, y2 = bounds(balls)
        size = max(x2 - x, y2 - y)
        square = (x, y, x + size, y + size)
        search(balls, square, pairs)
    return pairs


def search(balls, box, pairs):
    left, top, right, bottom = box
    here = within(balls, box)
    if crowded(here, right - left):
        xs = [left, (left + right) / 2, right]
        ys = [top, (top + bottom) / 2, bottom]
        for i in range(2):
            for j in range(2):
                search(here, [xs[i], ys[j], xs[i + 1], ys[j + 1]], pairs)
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
                    pairs.append((a, b))


def within(balls, box):
    left, top, right, bottom = box
    found = []
    for ball in balls:
        if (
            ball.right > left
            and ball.left < right
            and ball.bottom > top
            and ball.top < bottom
        ):
            found.append(ball)
    return found


def crowded(balls, size):
    # Splitting cannot part balls that are
    # as big as the square itself.
    small = 0
    for ball in balls:
        if 2 * ball.r < size:
            small += 1
            if small > 4:
                return True
    return False


def bounds(balls):
    return (
        min([ball.left for ball in balls]),
        min([ball.top for ball in balls]),
        max([ball.right for ball in balls]),
        max([ball.bottom for ball in balls]),
    )


def overlaps(a, b):
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach

def between(value, low, high):
    return value >= low and value < high


def hits(bullet, alien):
    return between(bullet.x, alien.left, alien.right) and between(bullet.y, alien.top, alien.bottom)


print(between(3, 0, 16), "should be True")
assert not between(16, 0, 16)

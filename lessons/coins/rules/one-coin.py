from hitbox import Box


def check_for_collision(tank: Box, coin: Box) -> bool:
    return (
        tank.right > coin.left
        and tank.left < coin.right
        and tank.bottom > coin.top
        and tank.top < coin.bottom
    )

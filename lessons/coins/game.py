from hitbox import Box, Keys, State
from in_a_class import Game

SPEED = 1.5


def update(field: Box, tank: Box, coins: list[Box], keys: Keys, state: State) -> None:
    living = [coin for coin in coins if coin.alive]
    steer(tank, living, keys)
    tank.left = max(field.left, min(tank.left + tank.vx, field.right - tank.w))
    tank.top = max(field.top, min(tank.top + tank.vy, field.bottom - tank.h))

    state.label = str(Game().on_update(tank, coins))

    left = sum(coin.alive for coin in coins)
    state.score += len(living) - left
    if not keys.auto:
        state.by_hand += len(living) - left
    if left == 0:
        state.message = "You win!"
        state.over = True


def steer(tank: Box, coins: list[Box], keys: Keys) -> None:
    across = SPEED * (keys.right - keys.left)
    down = SPEED * (keys.down - keys.up)
    if keys.mouse:
        across = keys.mouse_x - tank.center_x
        down = keys.mouse_y - tank.center_y
    elif keys.auto and coins:
        nearest = min(coins, key=lambda coin: abs(coin.x - tank.x) + abs(coin.y - tank.y))
        across = nearest.center_x - tank.center_x
        down = nearest.center_y - tank.center_y
    tank.vx = max(-SPEED, min(across, SPEED))
    tank.vy = max(-SPEED, min(down, SPEED))
    if tank.vx != 0:
        tank.look = "tank" if tank.vx > 0 else "tank-left"

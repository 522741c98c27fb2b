from box_box import check_for_collision
from hitbox import Box, Keys, State
from tile_seams import move_player

GRAVITY = 0.5
JUMP = 7
PUSH = 0.25
TOP_SPEED = 1.75


def update(
    field: Box, player: Box, tiles: list[Box], gems: list[Box], flag: Box, keys: Keys, state: State
) -> None:
    way, jump = wishes(player, tiles, gems[0] if gems else flag, keys)
    player.vx += max(-PUSH, min(way * TOP_SPEED - player.vx, PUSH))
    if way != 0:
        player.look = "robot" if way > 0 else "robot-left"
    if jump and state.landed:
        player.vy = -JUMP
    player.vy += GRAVITY

    state.landed = bool(move_player(player, tiles))
    player.left = max(field.left, min(player.left, field.right - player.w))

    for gem in [gem for gem in gems if check_for_collision(player, gem)]:
        gems.remove(gem)
        state.score += 1
        if not keys.auto:
            state.by_hand += 1
    if not gems and check_for_collision(player, flag):
        state.message = "You win!"
        state.over = True
    elif player.top > field.bottom:
        lose_life(player, state)


def wishes(player: Box, tiles: list[Box], target: Box, keys: Keys) -> tuple[int, bool]:
    """Which way to run, and whether to jump."""
    if keys.mouse:
        return towards(player, keys.mouse_x), keys.fire
    if not keys.auto:
        return keys.right - keys.left, keys.up or keys.fire
    way = towards(player, target.center_x)
    wall = is_solid(tiles, player.center_x + 14 * way, player.center_y)
    floor = is_solid(tiles, player.center_x + 2 * way, player.bottom + 1)
    return way, wall or not floor


def towards(player: Box, x: float) -> int:
    return (x > player.right) - (x < player.left)


def is_solid(tiles: list[Box], x: float, y: float) -> bool:
    return any(tile.left <= x < tile.right and tile.top <= y < tile.bottom for tile in tiles)


def lose_life(player: Box, state: State) -> None:
    state.lives -= 1
    if state.lives <= 0:
        state.message = "Game over"
        state.over = True
        return
    player.x = state.home_x
    player.y = state.home_y
    player.vx = 0
    player.vy = 0

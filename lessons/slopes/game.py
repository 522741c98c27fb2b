from box_box import check_for_collision
from hitbox import Box, Keys, Segment, State
from straight_up import stand

GRAVITY = 0.25
JUMP = 4.5
SPEED = 1.5


def update(
    field: Box,
    player: Box,
    ramp: Segment,
    others: list[Segment],
    gems: list[Box],
    keys: Keys,
    state: State,
) -> None:
    way, jump = wishes(player, gems, keys)
    player.vx = way * SPEED
    player.vy = (-JUMP if jump and state.landed else player.vy) + GRAVITY
    player.y += player.vy
    player.x = min(max(player.x + player.vx, field.left), field.right - player.w)
    if way != 0:
        player.look = "robot-left" if way < 0 else "robot"

    state.landed = bool(stand(player, ramp))
    for other in others:
        if stand(player, other):
            state.landed = True

    for gem in list(gems):
        if check_for_collision(player, gem):
            gems.remove(gem)
            state.score += 1
            state.by_hand += int(not keys.auto)
            state.over = not gems
    if player.top > field.bottom:
        state.over = True
    if state.over:
        state.message = "Game over" if gems else "You win!"


def wishes(player: Box, gems: list[Box], keys: Keys) -> tuple[int, bool]:
    """Which way to run, and whether to jump."""
    if keys.mouse:
        return (keys.mouse_x > player.right) - (keys.mouse_x < player.left), keys.fire
    if not keys.auto or not gems:
        return keys.right - keys.left, keys.up or keys.fire
    ahead = gems[0].center_x - player.center_x
    return (ahead > 2) - (ahead < -2), abs(ahead) <= 2 and gems[0].bottom < player.top

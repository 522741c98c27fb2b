from box_box import check_for_collision
from hitbox import Box, Keys, State
from was_above import land

GRAVITY = 0.25
JUMP = 4.5
SPEED = 1.5


def update(
    field: Box,
    player: Box,
    platform: Box,
    others: list[Box],
    ground: list[Box],
    gems: list[Box],
    keys: Keys,
    state: State,
) -> None:
    way = keys.right - keys.left
    jump = keys.up or keys.fire
    if keys.mouse:
        way = (keys.mouse_x > player.right) - (keys.mouse_x < player.left)
    state.rested = state.rested + 1 if state.landed else 0
    if keys.auto and gems and not 0 < state.rested < 30:
        way = (gems[0].center_x > player.right) - (gems[0].center_x < player.left)
        jump = gems[0].bottom < player.top and abs(gems[0].x - player.x) < 40
    if way != 0:
        player.look = "robot" if way > 0 else "robot-left"
    if jump and state.landed:
        player.vy = -JUMP
    player.vx = way * SPEED
    player.vy += GRAVITY
    player.x = max(field.left, min(player.x + player.vx, field.right - player.w))
    player.y += player.vy

    state.landed = False
    for each in [platform, *others]:
        if not keys.down and land(player, each):
            state.landed = True
    floor = ground[0].top if ground else field.bottom
    if player.bottom >= floor:
        player.bottom = floor
        player.vy = 0
        state.landed = True

    for gem in [gem for gem in gems if check_for_collision(player, gem)]:
        gems.remove(gem)
        state.score += 1
        state.by_hand += int(not keys.auto)
    if not gems:
        state.message = "You win!"
        state.over = True

from fixed_steps import advance
from hitbox import Box, Keys, Segment, State

TICK = 16  # The milliseconds that pass in each call of update.
LONG_FRAME = 128
JUMP = 6.5
SPEED = 1.5


def update(field: Box, player: Box, clock: Segment, floor: Box, keys: Keys, state: State) -> None:
    """Plays at being a computer whose frames take `state.usual` ms, with a long one at times."""
    if keys.down and not state.was_down:
        state.length = LONG_FRAME
        state.by_hand += 1
    state.was_down = keys.down
    for _ in range(2):
        clock.x2 += TICK // 2
        state.waited += TICK // 2
        state.label = f"This frame: {state.waited} ms"
        if state.waited >= state.length:
            make_frame(player, clock, floor, keys, state)
    if player.top > field.bottom:
        player.center_x = floor.center_x
        player.bottom = floor.top
        player.vy = 0


def make_frame(player: Box, clock: Segment, floor: Box, keys: Keys, state: State) -> None:
    steer(player, floor, keys, state)
    start = clock.x
    if advance(player, clock, floor):
        state.landed = True
    elif player.vy != 0:
        state.landed = False
    # The clock is slid back, to keep it on the screen.
    clock.x2 -= clock.x - start
    clock.x = start
    state.frames += 1
    state.waited = 0
    is_long = keys.auto and state.long_every > 0 and state.frames % state.long_every == 0
    state.length = LONG_FRAME if is_long else state.usual


def steer(player: Box, floor: Box, keys: Keys, state: State) -> None:
    jump = keys.up or keys.fire
    if keys.mouse:
        player.vx = SPEED * ((keys.mouse_x > player.right) - (keys.mouse_x < player.left))
    elif not keys.auto:
        player.vx = SPEED * (keys.right - keys.left)
    else:
        jump = state.hops
        if player.right > floor.right - 16:
            player.vx = -SPEED
        elif player.left < floor.left + 16 or player.vx == 0:
            player.vx = SPEED
    if player.vx != 0:
        player.look = "robot" if player.vx > 0 else "robot-left"
    if jump and state.landed:
        player.vy = -JUMP
        state.landed = False

from box_box import check_for_collision
from every_ledge import land_on
from every_ramp import follow
from from_above import meet
from from_the_ground import jump
from gravity import fall
from hitbox import Box, Keys, Segment, State

RUN_SPEED = 1.5
GRIP = 0.25
LEAP = 4.5
SHORT_HOP = 2
COYOTE_FRAMES = 5


def update(
    field: Box,
    player: Box,
    tiles: list[Box],
    ledges: list[Box],
    ramps: list[Segment],
    beetles: list[Box],
    gems: list[Box],
    flag: Box,
    keys: Keys,
    state: State,
) -> None:
    floors = tiles + ledges
    way = keys.right - keys.left
    up = keys.up or keys.fire
    if keys.mouse:
        way = towards(player, keys.mouse_x)
    if keys.auto:
        target = gems[0] if gems else flag
        way = towards(player, target.center_x)
        up = wants_to_jump(player, way, target, floors, beetles, state)
    player.vx += max(-GRIP, min(way * RUN_SPEED - player.vx, GRIP))
    leap(player, floors, up, keys, state)

    landed = fall(player, tiles)
    if not keys.down and land_on(player, ledges):
        landed = True
    state.on_ramp = bool(follow(player, ramps))
    state.in_air = 0 if landed or state.on_ramp else state.in_air + 1
    player.left = max(field.left, min(player.left, field.right - player.w))

    state.frames += 1
    dress(player, way, state)
    meetings = [crawl(beetle, player, state) for beetle in beetles if beetle.alive]
    if "hurt" in meetings or not field.top - 64 < player.top < field.bottom:
        start_again(player, state)
    collect(player, gems, flag, keys, state)


def leap(player: Box, floors: list[Box], up: bool, keys: Keys, state: State) -> None:
    """Starts a jump, or cuts one short when the key is let go."""
    if not up:
        if state.rising:
            player.vy = max(player.vy, -SHORT_HOP)
        state.rising = False
        return
    is_late = 0 < state.in_air <= COYOTE_FRAMES and player.vy > 0
    if is_late or state.on_ramp:
        player.vy = -LEAP
        state.late_jumps += int(is_late and not keys.auto)
    elif not jump(player, floors):
        return
    state.rising = True
    state.in_air = COYOTE_FRAMES + 1


def crawl(beetle: Box, player: Box, state: State) -> str | None:
    if beetle.left <= state.beetle_left:
        beetle.vx = 0.5
    elif beetle.right >= state.beetle_right or beetle.vx == 0:
        beetle.vx = -0.5
    beetle.x += beetle.vx
    beetle.look = "beetle1" if state.frames % 16 < 8 else "beetle2"
    meeting = meet(player, beetle)
    if meeting == "stomp":
        state.score += 5
        state.rising = False
    return meeting


def dress(player: Box, way: int, state: State) -> None:
    if way != 0:
        state.facing = "-left" if way < 0 else ""
    strides = state.in_air > 0 or (player.vx != 0 and state.frames % 12 < 6)
    player.look = ("robot-stride" if strides else "robot") + state.facing


def collect(player: Box, gems: list[Box], flag: Box, keys: Keys, state: State) -> None:
    for gem in list(gems):
        if check_for_collision(player, gem):
            state.by_hand += int(not keys.auto)
            state.score += 1
            gems.remove(gem)
    flag.color = "grey" if gems else "red"
    if not gems and check_for_collision(player, flag):
        state.over = True
        state.message = "You win!"


def start_again(player: Box, state: State) -> None:
    state.lives -= 1
    if state.lives > 0:
        player.x, player.y = state.home_x, state.home_y
        player.vx, player.vy = 0, 0
    else:
        state.over = True
        state.message = "Game over"


def towards(player: Box, x: float) -> int:
    return (x > player.center_x + 3) - (x < player.center_x - 3)


def wants_to_jump(
    player: Box, way: int, target: Box, floors: list[Box], beetles: list[Box], state: State
) -> bool:
    """How the game plays itself: it jumps at walls, gaps, the beetle, and what is overhead."""
    if state.in_air > 0:
        return bool(state.rising) and player.vy <= 0
    if target.bottom < player.top and abs(target.center_x - player.center_x) < 12:
        return True
    for beetle in beetles:
        ahead = (beetle.center_x - player.center_x) * way
        if beetle.alive and beetle.bottom == player.bottom and 0 < ahead < state.pounce:
            return True
    if state.on_ramp:
        return False
    if is_solid(floors, player.center_x + 14 * way, player.center_y):
        return True
    return not is_solid(floors, player.center_x + 2 * way, player.bottom + 1)


def is_solid(floors: list[Box], x: float, y: float) -> bool:
    return any(box.top <= y < box.bottom and box.left <= x < box.right for box in floors)

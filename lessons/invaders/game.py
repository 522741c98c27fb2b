import random

from hitbox import Box, Keys, Point, Sprite, State
from invaders import march
from lit_pixel import chip
from point_box import hits

CANNON_SPEED = 2
MARGIN = 4
DROP = 8
MOST_BOMBS = 3


def update(
    field: Box,
    aliens: list[Sprite],
    shields: list[Sprite],
    cannon: Box,
    shot: Point,
    bomb: Point,
    bombs: list[Point],
    burst: Box,
    keys: Keys,
    state: State,
) -> None:
    living = [alien for alien in aliens if alien.alive]
    if not living:
        end(state, "You win!")
        return
    fade(burst, state)
    if not state.ceasefire or not keys.auto:
        steer(cannon, shot, living, keys, state)
    cannon.left = max(field.left, min(cannon.left, field.right - cannon.w))

    state.beat -= 1
    if state.beat <= 0:
        # The fewer there are, the faster they march.
        state.beat = 2 + len(living) // 5
        choose_move(aliens, living, field, state)
        march(aliens, shields)
        if any(alien.bottom > cannon.top for alien in living):
            end(state, "They have landed")

    if shot.alive:
        move_laser(shot, living, shields, field, burst, state)
        if not keys.auto:
            state.by_hand += sum(not alien.alive for alien in living)
    move_bombs(bombs, shields, cannon, field, burst, state)
    if not state.ceasefire and len(bombs) < MOST_BOMBS and random.randrange(45) == 0:
        bomber = random.choice(living)
        dropped = bomb.spawn("bombs")
        dropped.x = bomber.center_x
        dropped.y = max(alien.bottom for alien in living if alien.x == bomber.x)


def steer(cannon: Box, shot: Point, living: list[Sprite], keys: Keys, state: State) -> None:
    fire = keys.fire or keys.up
    gap: float = CANNON_SPEED * (keys.right - keys.left)
    if keys.mouse:
        gap = keys.mouse_x - cannon.center_x
    elif keys.auto:
        gap = aim(cannon, living, state) - cannon.center_x
        fire = abs(gap) < 4
    cannon.x += max(-CANNON_SPEED, min(round(gap), CANNON_SPEED))
    if fire and not shot.alive:
        shot.alive = True
        shot.x = cannon.left + cannon.w // 2
        shot.y = cannon.top


def aim(cannon: Box, living: list[Sprite], state: State) -> float:
    """Where the nearest of the lowest aliens will be when a shot reaches it."""
    middle = cannon.center_x
    target = min(living, key=lambda alien: abs(alien.center_x - middle) - 4 * alien.y)
    moves = (cannon.top - target.bottom) / 4 / (2 + len(living) // 5)
    return float(target.center_x + moves * state.way)


def choose_move(aliens: list[Sprite], living: list[Sprite], field: Box, state: State) -> None:
    """Sideways, or down when a living alien has reached the edge."""
    across = state.way
    down = 0
    left = min(alien.left for alien in living) + across
    right = max(alien.right for alien in living) + across
    if (across < 0 and left < field.left + MARGIN) or (across > 0 and right > field.right - MARGIN):
        state.way = -across
        across = 0
        down = DROP
    for alien in aliens:
        alien.vx = across
        alien.vy = down
        if alien.look.endswith("1"):
            alien.look = alien.look[:-1] + "2"
        elif alien.look.endswith("2"):
            alien.look = alien.look[:-1] + "1"


def fly(shot: Point, shields: list[Sprite]) -> bool:
    """Moves a shot a pixel at a time, so that it cannot jump a thin piece of shield."""
    for _ in range(int(abs(shot.vy))):
        shot.y += 1 if shot.vy > 0 else -1
        for shield in shields:
            if shield.top <= shot.y < shield.bottom and chip(shot, shield):
                return False
    return True


def move_laser(
    shot: Point, living: list[Sprite], shields: list[Sprite], field: Box, burst: Box, state: State
) -> None:
    if not fly(shot, shields) or shot.y < field.top:
        shot.alive = False
        return
    for alien in living:
        if hits(shot, alien):
            alien.alive = False
            shot.alive = False
            state.score += 10
            explode(alien, burst, state)
            return


def move_bombs(
    bombs: list[Point], shields: list[Sprite], cannon: Box, field: Box, burst: Box, state: State
) -> None:
    for bomb in list(bombs):
        if not fly(bomb, shields) or bomb.y >= field.bottom:
            bombs.remove(bomb)
        elif hits(bomb, cannon):
            bombs.remove(bomb)
            explode(cannon, burst, state)
            state.lives -= 1
            if state.lives <= 0:
                end(state, "Game over")


def explode(body: Box, burst: Box, state: State) -> None:
    burst.center_x = body.center_x
    burst.center_y = body.center_y
    burst.alive = True
    state.flash = 12


def fade(burst: Box, state: State) -> None:
    if state.flash > 0:
        state.flash -= 1
        burst.alive = state.flash > 0


def end(state: State, message: str) -> None:
    state.message = message
    state.over = True

"""The mouse, which a game can read but not move or hide."""

import pygame.event as _event
from pygame.base import always, ignore

get_focused = get_visible = set_visible = always
set_pos = set_cursor = ignore

_last = (0, 0)


def get_pos() -> tuple[int, int]:
    _event._take_input()
    return _event._mouse


def get_rel() -> tuple[int, int]:
    global _last
    (x, y), _last = _last, get_pos()
    return _last[0] - x, _last[1] - y


def get_pressed(num_buttons: int = 3) -> tuple[bool, ...]:
    _event._take_input()
    return _event._buttons + (False,) * (num_buttons - 3)

"""The keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame._keyboard as _keyboard
import pygame.event as _event
from pygame.base import always, ignore
from pygame.display import _end_if_quit

if TYPE_CHECKING:
    from collections.abc import Iterator

get_focused = always
set_mods = start_text_input = stop_text_input = set_text_input_rect = ignore
set_repeat = _event._set_repeat


class ScancodeWrapper:
    def __init__(self, held: list[int]) -> None:
        self._held = held

    def __getitem__(self, key: int) -> bool:
        return key in self._held

    def __len__(self) -> int:
        return 512

    # For `any(keys)` and `sum(keys)`. The order means nothing.
    def __iter__(self) -> Iterator[bool]:
        return iter([True] * len(self._held) + [False] * (512 - len(self._held)))


def get_pressed() -> ScancodeWrapper:
    _end_if_quit()
    _event._take_input()
    return ScancodeWrapper(_event._held)


def get_mods() -> int:
    _event._take_input()
    return _keyboard.modifiers_of(_event._held)


def get_repeat() -> tuple[int, int]:
    return _event._repeat


def name(key: int, use_compat: bool = True) -> str:
    return _keyboard.name_of(key)


def key_code(name: str) -> int:
    code = _keyboard.code_of(name.lower())
    if code == 0:
        raise ValueError(f"there is no key called {name!r}")
    return code

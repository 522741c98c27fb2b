"""Sound, which is silent, needs no files and is over at once."""

from __future__ import annotations

import pygame.mixer_music as music  # noqa: F401
from pygame.base import ignore, never

init = pre_init = quit = stop = pause = unpause = fadeout = ignore
set_num_channels = set_reserved = ignore
get_busy = never


def get_init() -> tuple[int, int, int]:
    return 44100, -16, 2


def get_num_channels() -> int:
    return 8


class Sound:
    def __init__(self, *source: object, **named: object) -> None:
        self._volume = 1.0

    stop = pause = unpause = fadeout = queue = set_endevent = ignore
    get_busy = never

    def play(self, *arguments: object, **named: object) -> Sound:
        return self

    def set_volume(self, volume: float, right: float = 0) -> None:
        self._volume = volume

    def get_volume(self) -> float:
        return self._volume

    def get_length(self) -> float:
        return 1.0

    def get_num_channels(self) -> int:
        return 0


# With nothing to hear, a channel does just what a sound does.
Channel = find_channel = Sound

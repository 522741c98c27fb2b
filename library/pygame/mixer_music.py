"""Music, which is silent. It is over at once, unless it repeats for ever."""

from pygame.base import ignore

load = unload = queue = rewind = pause = unpause = set_pos = set_endevent = ignore

_volume = 1.0
_repeats = False


def play(loops: int = 0, start: float = 0, fade_ms: int = 0) -> None:
    global _repeats
    _repeats = loops < 0


def stop() -> None:
    play(0)


def fadeout(time: int) -> None:
    stop()


def get_busy() -> bool:
    return _repeats


def get_pos() -> int:
    return 0


def set_volume(volume: float) -> None:
    global _volume
    _volume = volume


def get_volume() -> float:
    return _volume

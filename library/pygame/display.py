"""The screen. A frame ends at each `flip` or `update`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import _frames
from pygame.base import always, error, ignore
from pygame.constants import OPENGL
from pygame.surface import SCREEN, Surface

if TYPE_CHECKING:
    from pygame._hints import Point

_DESKTOP = (1920, 1080)

_screen = None
_caption = "pygame window"
_has_quit = False

set_icon = iconify = toggle_fullscreen = set_allow_screensaver = ignore
get_active = always


def init() -> None:
    global _has_quit
    _has_quit = False


def quit() -> None:
    global _has_quit
    _has_quit = True


def get_init() -> bool:
    return not _has_quit


# Many games go on to draw or read keys after `pygame.quit()`. Real pygame ends them with an error.
def _end_if_quit() -> None:
    if _has_quit:
        raise SystemExit


def set_mode(
    size: Point = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
) -> Surface:
    global _screen
    if flags & OPENGL:
        raise NotImplementedError("OpenGL is not here. Only games that draw with pygame can run.")
    w, h = int(size[0]) or _DESKTOP[0], int(size[1]) or _DESKTOP[1]
    if w < 0 or h < 0:
        raise error(f"a window cannot be {w} wide and {h} high")
    init()
    __host__.open(w, h)
    _frames.take_input()
    _screen = _screen or Surface((w, h), 0, 32, None, SCREEN)
    _screen._w, _screen._h = w, h
    return _screen


def get_surface() -> Surface | None:
    return None if _has_quit else _screen


def flip() -> None:
    _end_if_quit()
    if _screen is None:
        raise error("there is no window yet. Call `pygame.display.set_mode` first")
    _frames.end_frame(True)


def update(*areas: object) -> None:
    flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    global _caption
    _caption = title
    __host__.set_caption(title)


def get_caption() -> tuple[str, str]:
    return _caption, _caption


def get_window_size() -> tuple[int, int]:
    return _DESKTOP if _screen is None else _screen.get_size()


def get_desktop_sizes(*format: int) -> list[tuple[int, int]]:
    return [_DESKTOP]


list_modes = get_desktop_sizes


def mode_ok(size: Point, flags: int = 0, depth: int = 0) -> int:
    return 32


class Info:
    def __init__(self) -> None:
        self.current_w, self.current_h = get_window_size()
        self.bitsize = 32

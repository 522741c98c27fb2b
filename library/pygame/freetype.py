"""The text of `pygame.font`, by other names."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame.font as _font
from pygame.base import always, ignore

if TYPE_CHECKING:
    from pygame._hints import ColorLike, Point
    from pygame.rect import Rect
    from pygame.surface import Surface

STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE, STYLE_DEFAULT = 0, 1, 2, 4, 255

init = quit = ignore
get_init = was_init = always
get_default_font = _font.get_default_font


class Font:
    def __init__(self, file: object, size: float = 0) -> None:
        self.name = file or get_default_font()
        self.size = size
        self.fgcolor = (0, 0, 0)
        self.bgcolor = None
        self.strong = self.oblique = False

    def render(
        self,
        text: str,
        fgcolor: ColorLike | None = None,
        bgcolor: ColorLike | None = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: float = 0,
    ) -> tuple[Surface, Rect]:
        if rotation:
            raise NotImplementedError("Text cannot be turned here. Use `pygame.transform.rotate`.")
        font = _font.Font(self.name, size or self.size)
        font.bold = self.strong or style == STYLE_STRONG
        font.italic = self.oblique or style == STYLE_OBLIQUE
        surface = font.render(text, True, fgcolor or self.fgcolor, bgcolor or self.bgcolor)
        return surface, surface.get_rect()

    def render_to(self, surf: Surface, dest: Point, *given: object, **named: object) -> Rect:
        surface = self.render(*given, **named)[0]
        surf.blit(surface, dest)
        return surface.get_rect(x=dest[0], y=dest[1])

    def get_rect(
        self, text: str, style: int = STYLE_DEFAULT, rotation: int = 0, size: float = 0
    ) -> Rect:
        return self.render(text, None, None, style, rotation, size)[1]

    def get_sized_height(self, size: float = 0) -> int:
        return self.get_rect("", size=size).h


def SysFont(name: str | None, size: float, bold: bool = False, italic: bool = False) -> Font:
    font = Font(name, size)
    font.strong, font.oblique = bold, italic
    return font

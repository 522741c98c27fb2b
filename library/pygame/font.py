"""Text. Every font is one of ours, at about the size that pygame would give."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame.base import always, ignore
from pygame.color import packed
from pygame.constants import SRCALPHA
from pygame.surface import Surface

if TYPE_CHECKING:
    from pygame._hints import ColorLike

# As the device numbers them.
_REGULAR, _BOLD, _ITALIC, _CODE, _CODE_BOLD = 0, 2, 3, 4, 5

init = quit = ignore
get_init = always


def get_default_font() -> str:
    return "freesansbold.ttf"


def get_fonts() -> list[str]:
    return ["arial", "consolas"]


def match_font(name: str, bold: bool = False, italic: bool = False) -> str:
    return str(name)


def _as_line(text: str | None) -> str:
    if text is not None and not isinstance(text, str):
        raise TypeError(f"text must be a string, but this is {text!r}. Put str(...) round it")
    return (text or "").replace("\n", " ").replace("\t", " ")


class Font:
    def __init__(self, name: object = None, size: int = 12) -> None:
        # pygame shrinks its own font when it is not asked for by name.
        self._size = max(int(size * 0.6875 if name is None else size), 1)
        name = get_default_font() if name is None else str(name)
        is_own = name == get_default_font()
        self._height = self._size if is_own else int(self._size * 1.15 + 0.5)
        self._ascent = int(self._size * (0.8 if is_own else 0.9) + 0.9)
        self._is_heavy = "bold" in name or "Bold" in name
        self._is_code = "ono" in name or "ourier" in name or "onsol" in name
        self.bold = self.italic = self.underline = False

    def _face(self) -> int:
        if self.bold or self._is_heavy:
            return _CODE_BOLD if self._is_code else _BOLD
        return _CODE if self._is_code else _ITALIC if self.italic else _REGULAR

    def size(self, text: str) -> tuple[int, int]:
        return __host__.text_width(_as_line(text), self._face(), self._size), self._height

    def render(
        self, text: str, antialias: bool, color: ColorLike, background: ColorLike | None = None
    ) -> Surface:
        text, face, size, h = _as_line(text), self._face(), self._size, self._height
        w = __host__.text_width(text, face, size)
        behind = 0 if background is None else packed(background) | 255
        picture = __host__.text(text, face, size, w, h, self._ascent, packed(color) | 255, behind)
        return Surface((w, h), 0 if behind else SRCALPHA, 32, None, picture)

    def get_height(self) -> int:
        return self._height

    def get_linesize(self) -> int:
        return max(self._height, int(self._size * 1.1 + 0.9))

    def get_ascent(self) -> int:
        return self._ascent

    def get_descent(self) -> int:
        return self._ascent - self._height

    def set_bold(self, bold: bool) -> None:
        self.bold = bool(bold)

    def set_italic(self, italic: bool) -> None:
        self.italic = bool(italic)

    def set_underline(self, underline: bool) -> None:
        self.underline = bool(underline)

    def get_bold(self) -> bool:
        return self.bold

    def get_italic(self) -> bool:
        return self.italic

    def get_underline(self) -> bool:
        return self.underline


FontType = Font


def SysFont(name: str | None, size: int, bold: bool = False, italic: bool = False) -> Font:
    # A file's name is not a font's, so pygame falls back on its own.
    is_unknown = not name or str(name).endswith(".ttf")
    font = Font(None if is_unknown else name, size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font

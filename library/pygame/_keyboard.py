"""The names, codes and letters of an American keyboard's keys."""

import pygame.constants as _constants

# In the order of their codes.
_FIRST_NAMED = _constants.K_CAPSLOCK
_NAMED = (
    "caps lock,f1,f2,f3,f4,f5,f6,f7,f8,f9,f10,f11,f12,print screen,scroll lock,break,insert,home,"
    "page up,,end,page down,right,left,down,up,numlock,[/],[*],[-],[+],enter,"
    "[1],[2],[3],[4],[5],[6],[7],[8],[9],[0],[.]"
)
_MODIFIERS = "left ctrl,left shift,left alt,left meta,right ctrl,right shift,right alt,right meta"
_MODIFIER_BITS = (64, 1, 256, 1024, 128, 2, 512, 2048)
_UNSHIFTED = "`1234567890-=[]\\;',./"
_SHIFTED = '~!@#$%^&*()_+{}|:"<>?'

_codes = {}


def _all_codes() -> dict[str, int]:
    if not _codes:
        _codes.update(
            {"backspace": 8, "tab": 9, "return": 13, "escape": 27, "space": 32, "delete": 127}
        )
        for first, names in [(_FIRST_NAMED, _NAMED), (_constants.K_LCTRL, _MODIFIERS)]:
            _codes.update({name: first + at for at, name in enumerate(names.split(",")) if name})
    return _codes


# 0 if there is no such key.
def code_of(name: str) -> int:
    return ord(name) if len(name) == 1 else _all_codes().get(name, 0)


def name_of(code: int) -> str:
    if 32 < code < 127:
        return chr(code)
    return "".join([name for name, known in _all_codes().items() if known == code])


def modifiers_of(held: list[int]) -> int:
    first = _constants.K_LCTRL
    return sum([_MODIFIER_BITS[code - first] for code in held if 0 <= code - first < 8])


def letter_of(code: int, modifiers: int) -> str:
    if code > 127:
        name = name_of(code)
        return name[1] if name.startswith("[") else "\r" if name == "enter" else ""
    letter = chr(code)
    if not modifiers & _constants.KMOD_SHIFT:
        return letter
    return _SHIFTED[_UNSHIFTED.find(letter)] if letter in _UNSHIFTED else letter.upper()

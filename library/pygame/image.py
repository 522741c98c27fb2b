"""Pictures from the game's own folder."""

from os.path import _located

from pygame.base import always
from pygame.constants import SRCALPHA
from pygame.surface import Surface

get_extended = always


def load(file: object, namehint: str = "") -> Surface:
    picture, w, h, has_alpha, _ = __host__.load(_located(file))
    return Surface((w, h), SRCALPHA if has_alpha else 0, 32, None, picture)


def save(surface: Surface, file: object, namehint: str = "") -> None:
    raise NotImplementedError("A game cannot write files here. Use Export to save a frame.")

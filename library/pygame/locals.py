"""For `from pygame.locals import *`."""

# ruff: noqa: F401, F403

from pygame.color import Color
from pygame.constants import *
from pygame.rect import Rect

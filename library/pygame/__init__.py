"""The part of pygame 2.6.1 that beginners use. docs/pygame.md says how it differs.

Only a function with a docstring makes steps in a trace, so only the collision tests have one.
Importing it calls nothing on `__host__`.
"""

# ruff: noqa: F401, F403

import pygame.color as color
import pygame.constants as constants
import pygame.display as display
import pygame.draw as draw
import pygame.event as event
import pygame.font as font
import pygame.image as image
import pygame.joystick as joystick
import pygame.key as key
import pygame.locals as locals
import pygame.mask as mask
import pygame.math as math
import pygame.mixer as mixer
import pygame.mouse as mouse
import pygame.rect as rect
import pygame.sprite as sprite
import pygame.surface as surface
import pygame.time as time
import pygame.transform as transform
from pygame.base import error
from pygame.color import Color
from pygame.constants import *
from pygame.mask import Mask
from pygame.math import Vector2
from pygame.rect import Rect
from pygame.surface import Surface

ver = __version__ = "2.6.1"
vernum = (2, 6, 1)
SurfaceType = Surface
get_init = display.get_init
quit = display.quit


def init() -> tuple[int, int]:
    display.init()
    return 5, 0

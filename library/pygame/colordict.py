"""Every named colour. Unlike the other modules, it must be imported by name."""

from pygame._color_names import NAMED as _NAMED
from pygame.color import Color as _Color

THECOLORS = {
    name: _Color("#" + entry[-6:])[:]
    for entry in _NAMED.split()
    for name in (entry[:-7], entry[:-7].replace("gray", "grey"))
}

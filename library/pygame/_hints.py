"""Names for type hints. It is never run."""

from collections.abc import Sequence

from pygame.color import Color
from pygame.math import Vector2
from pygame.rect import Rect

Point = Vector2 | Sequence[float]
RectLike = Rect | Sequence[float] | Sequence[Point]
ColorLike = Color | str | int | Sequence[int]

"""The collision tests of `pygame.sprite`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from pygame.mask import from_surface

if TYPE_CHECKING:
    from collections.abc import Callable

    from pygame.mask import Mask
    from pygame.rect import Rect
    from pygame.sprite import Group, Sprite

    Test = Callable[[Sprite, Sprite], object]


def collide_rect(a: Sprite, b: Sprite) -> bool:
    """Do the two sprites' rectangles overlap?"""
    return a.rect.colliderect(b.rect)


def collide_circle(a: Sprite, b: Sprite) -> bool:
    """Do the two sprites' circles overlap or touch?"""
    return circles_meet(a, b, radius_of(a) + radius_of(b))


def circles_meet(a: Sprite, b: Sprite, reach: float) -> bool:
    """Are the centres no further apart than the two radii together?"""
    dx = a.rect.centerx - b.rect.centerx
    dy = a.rect.centery - b.rect.centery
    return dx**2 + dy**2 <= reach**2


def collide_mask(a: Sprite, b: Sprite) -> tuple[int, int] | None:
    """A pixel where both sprites are solid, or None."""
    x = b.rect.left - a.rect.left
    y = b.rect.top - a.rect.top
    return mask_of(a).overlap(mask_of(b), (x, y))


def spritecollide(
    sprite: Sprite, group: Group, dokill: bool, collided: Test | None = None
) -> list[Sprite]:
    """All the sprites of the group that this one hits."""
    hits = []
    for other in group:
        if (collided or collide_rect)(sprite, other):
            hits.append(other)
            if dokill:
                other.kill()
    return hits


def spritecollideany(sprite: Sprite, group: Group, collided: Test | None = None) -> Sprite | None:
    """The first sprite of the group that this one hits, or None."""
    for other in group:
        if (collided or collide_rect)(sprite, other):
            return other
    return None


def groupcollide(
    groupa: Group, groupb: Group, dokilla: bool, dokillb: bool, collided: Test | None = None
) -> dict[Sprite, list[Sprite]]:
    """For each sprite of the first group that hits any of the second, those that it hits."""
    hits = {}
    for sprite in groupa:
        others = spritecollide(sprite, groupb, dokillb, collided)
        if others:
            hits[sprite] = others
            if dokilla:
                sprite.kill()
    return hits


def collide_rect_ratio(ratio: float) -> Test:
    def collide_scaled_rects(a: Sprite, b: Sprite) -> bool:
        """Do the two sprites' rectangles overlap, once each is scaled about its centre?"""
        return scaled(a.rect, ratio).colliderect(scaled(b.rect, ratio))

    return collide_scaled_rects


def collide_circle_ratio(ratio: float) -> Test:
    def collide_scaled_circles(a: Sprite, b: Sprite) -> bool:
        """Do the two sprites' circles overlap or touch, once each is scaled?"""
        return circles_meet(a, b, radius_of(a) * ratio + radius_of(b) * ratio)

    return collide_scaled_circles


def scaled(rect: Rect, ratio: float) -> Rect:
    return rect.inflate(rect.w * ratio - rect.w, rect.h * ratio - rect.h)


# Without one of its own, a sprite is given the circle round its rectangle, and keeps it.
def radius_of(sprite: Sprite) -> float:
    if not hasattr(sprite, "radius"):
        sprite.radius = 0.5 * math.sqrt(sprite.rect.w**2 + sprite.rect.h**2)
    return sprite.radius


def mask_of(sprite: Sprite) -> Mask:
    return sprite.mask if hasattr(sprite, "mask") else from_surface(sprite.image)

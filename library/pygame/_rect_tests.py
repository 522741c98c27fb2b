"""What a Rect's collision tests do, once their arguments have been made into Rects."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pygame.rect import Rect


def colliderect(a: Rect, b: Rect) -> bool:
    """Do the two overlap? Touching at an edge is not enough."""
    return (
        a.left < b.right
        and a.right > b.left
        and a.top < b.bottom
        and a.bottom > b.top
    )  # fmt: skip


def has_area(rect: Rect) -> bool:
    """A rectangle with no width or no height never hits anything."""
    return rect.width > 0 and rect.height > 0


def collidepoint(rect: Rect, x: int, y: int) -> bool:
    """Is the point inside? The left and top edges count, but not the right and bottom."""
    return (
        x >= rect.left
        and x < rect.right
        and y >= rect.top
        and y < rect.bottom
    )  # fmt: skip


def contains(outer: Rect, inner: Rect) -> bool:
    """Is all of the inner one inside the outer one?"""
    return (
        inner.left >= outer.left
        and inner.top >= outer.top
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
        and inner.left < outer.right
        and inner.top < outer.bottom
    )


def collidelist(rect: Rect, others: list[Rect]) -> int:
    """The place in the list of the first one that it hits, or -1 if it hits none."""
    for index, other in enumerate(others):
        if rect.colliderect(other):
            return index
    return -1


def collidelistall(rect: Rect, others: list[Rect]) -> list[int]:
    """The places in the list of all those that it hits."""
    hits = []
    for index, other in enumerate(others):
        if rect.colliderect(other):
            hits.append(index)
    return hits

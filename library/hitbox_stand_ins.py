"""What a lesson's bodies need, to stand in for pygame's Rects and masks.

Only a function with a docstring makes steps. Unlike pygame's, these tests keep fractions.
"""

from typing import Any


class Edges:
    def __init__(self, left: float, top: float, width: float, height: float) -> None:
        self.left = left
        self.top = top
        self.right = left + width
        self.bottom = top + height


def edges_of(given: Any) -> Any:
    if len(given) == 4:
        return Edges(given[0], given[1], given[2], given[3])
    if len(given) == 2:
        return Edges(given[0][0], given[0][1], given[1][0], given[1][1])
    return edges_of(given[0])


def boxes_collide(a: Edges, b: Edges) -> bool:
    """What colliderect does. Touching at an edge is not enough."""
    return (
        a.left < b.right
        and a.right > b.left
        and a.top < b.bottom
        and a.bottom > b.top
    )  # fmt: skip


def point_collides(box: Edges, x: float, y: float) -> bool:
    """What collidepoint does. The left and top edges count, but not the right and bottom."""
    return (
        x >= box.left
        and x < box.right
        and y >= box.top
        and y < box.bottom
    )  # fmt: skip


def call_colliderect(body: Edges, given: tuple[Any, ...]) -> bool:
    return boxes_collide(body, edges_of(given))


def call_collidepoint(body: Edges, given: tuple[Any, ...]) -> bool:
    point = given if len(given) == 2 else given[0]
    return point_collides(body, point[0], point[1])


def call_collidelistall(body: Edges, given: tuple[Any, ...]) -> list[int]:
    return [index for index, it in enumerate(given[0]) if boxes_collide(body, edges_of(it))]


def call_collidelist(body: Edges, given: tuple[Any, ...]) -> int:
    for index, other in enumerate(given[0]):
        if boxes_collide(body, edges_of(other)):
            return index
    return -1


def call_move_ip(body: Edges, given: tuple[Any, ...]) -> None:
    by = given if len(given) == 2 else given[0]
    body.left += by[0]
    body.top += by[1]


def placed(rect: object, places: dict[str, object]) -> object:
    for name, value in places.items():
        setattr(rect, name, value)
    return rect


def filled_mask(mask: Any, sprite: Any) -> Any:
    for y, row in enumerate(sprite.pixels):
        for x, is_lit in enumerate(row):
            if is_lit:
                mask.set_at((x, y))
    return mask


def pixels_by_column(sprite: Any) -> list[list[bool]]:
    return [[row[x] for row in sprite.pixels] for x in range(sprite.w)]


def bodies_in(value: object) -> object:
    if isinstance(value, list):
        return [bodies_in(item) for item in value]
    if isinstance(value, tuple):
        return tuple([bodies_in(item) for item in value])
    return getattr(value, "stands_for", value)

"""Sprites and their groups."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame._sprite_tests import (  # noqa: F401
    collide_circle,
    collide_circle_ratio,
    collide_mask,
    collide_rect,
    collide_rect_ratio,
    groupcollide,
    spritecollide,
    spritecollideany,
)
from pygame.base import ignore

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pygame._hints import Point
    from pygame.rect import Rect
    from pygame.surface import Surface


# The items of one kind among these, and in any lists or groups among them.
def _flattened(items: object, kind: type) -> list:
    found = []
    for item in items:
        if isinstance(item, kind):
            found.append(item)
        elif isinstance(item, (str, int, float)) or hasattr(item, "rect"):
            raise TypeError(f"a group holds sprites, and this is out of place: {item!r}")
        else:
            found += _flattened(item, kind)
    return found


class Sprite:
    def __init__(self, *groups: Group) -> None:
        self._groups_of_sprite = {}
        if groups:
            Sprite.add(self, *groups)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} Sprite(in {len(self._groups_of_sprite)} groups)>"

    update = ignore

    def add(self, *groups: Group) -> None:
        for group in _flattened(groups, Group):
            group._join(self)

    def remove(self, *groups: Group) -> None:
        for group in _flattened(groups, Group):
            group._leave(self)

    def kill(self) -> None:
        for group in list(self._groups_of_sprite):
            group._leave(self)

    def groups(self) -> list[Group]:
        return list(self._groups_of_sprite)

    def alive(self) -> bool:
        return len(self._groups_of_sprite) > 0

    @property
    def layer(self) -> int:
        return self._layer

    @layer.setter
    def layer(self, layer: int) -> None:
        self._layer = layer


class DirtySprite(Sprite):
    dirty = 1
    visible = 1


class Group:
    def __init__(self, *sprites: Sprite) -> None:
        self._members = {}  # Each sprite, and where it was last drawn.
        self._vacated = []  # Where those that have left were.
        self.add(*sprites)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}({len(self._members)} sprites)>"

    def _join(self, sprite: Sprite) -> None:
        if not hasattr(sprite, "_groups_of_sprite"):
            raise AttributeError("this sprite's `__init__` must first call `super().__init__()`")
        if sprite not in self._members:
            self._members[sprite] = None
            sprite._groups_of_sprite[self] = None

    def _leave(self, sprite: Sprite) -> None:
        if sprite in self._members:
            place = self._members.pop(sprite)
            if place is not None:
                self._vacated.append(place)
            del sprite._groups_of_sprite[self]

    def sprites(self) -> list[Sprite]:
        return list(self._members)

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self.sprites())

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, sprite: Sprite) -> bool:
        return sprite in self._members

    def has(self, *sprites: Sprite) -> bool:
        return bool(sprites) and all([it in self._members for it in _flattened(sprites, Sprite)])

    def copy(self) -> Group:
        return type(self)(*self.sprites())

    def add(self, *sprites: Sprite) -> None:
        for sprite in _flattened(sprites, Sprite):
            self._join(sprite)

    def remove(self, *sprites: Sprite) -> None:
        for sprite in _flattened(sprites, Sprite):
            self._leave(sprite)

    def empty(self) -> None:
        for sprite in list(self._members):
            self._leave(sprite)

    def update(self, *arguments: object, **named: object) -> None:
        if arguments or named:
            for sprite in self.sprites():
                sprite.update(*arguments, **named)
        else:
            for sprite in self.sprites():
                sprite.update()

    def draw(
        self, surface: Surface, bgsurf: Surface | None = None, special_flags: int = 0
    ) -> list[Rect]:
        members = self._members
        for sprite in self.sprites():
            members[sprite] = surface.blit(sprite.image, sprite.rect, None, special_flags)
        self._vacated = []
        return list(members.values())

    def clear(self, surface: Surface, bgd: Surface | Callable) -> None:
        for place in self._vacated + list(self._members.values()):
            if place and callable(bgd):
                bgd(surface, place)
            elif place:
                surface.blit(bgd, place, place)


AbstractGroup = RenderPlain = RenderClear = RenderUpdates = OrderedUpdates = Group


class GroupSingle(Group):
    def __init__(self, sprite: Sprite | None = None) -> None:
        Group.__init__(self, [] if sprite is None else sprite)

    def _join(self, sprite: Sprite) -> None:
        if sprite not in self._members:
            self.empty()
            Group._join(self, sprite)

    @property
    def sprite(self) -> Sprite | None:
        for member in self._members:
            return member
        return None

    @sprite.setter
    def sprite(self, sprite: Sprite) -> None:
        self._join(sprite)


class LayeredUpdates(Group):
    def __init__(self, *sprites: Sprite, default_layer: int = 0, layer: int | None = None) -> None:
        self._default_layer = default_layer
        self._layers = {}
        Group.__init__(self)
        self.add(*sprites, layer=layer)

    def _join(self, sprite: Sprite) -> None:
        if sprite not in self._members:
            Group._join(self, sprite)
            self.change_layer(sprite, getattr(sprite, "_layer", self._default_layer))

    def _leave(self, sprite: Sprite) -> None:
        Group._leave(self, sprite)
        self._layers.pop(sprite, None)

    def add(self, *sprites: Sprite, layer: int | None = None) -> None:
        for sprite in _flattened(sprites, Sprite):
            if layer is not None and sprite not in self._members:
                sprite._layer = layer
            self._join(sprite)

    def sprites(self) -> list[Sprite]:
        return sorted(self._layers, key=self._layers.get)

    def change_layer(self, sprite: Sprite, new_layer: int) -> None:
        self._layers.pop(sprite, None)
        self._layers[sprite] = sprite._layer = new_layer

    def layers(self) -> list[int]:
        return sorted(set(self._layers.values()))

    def get_layer_of_sprite(self, sprite: Sprite) -> int:
        return self._layers.get(sprite, self._default_layer)

    def get_top_layer(self) -> int:
        return self.layers()[-1]

    def get_bottom_layer(self) -> int:
        return self.layers()[0]

    def get_sprite(self, index: int) -> Sprite:
        return self.sprites()[index]

    def get_top_sprite(self) -> Sprite:
        return self.sprites()[-1]

    def get_sprites_at(self, pos: Point) -> list[Sprite]:
        return [sprite for sprite in self.sprites() if sprite.rect.collidepoint(pos)]

    def get_sprites_from_layer(self, layer: int) -> list[Sprite]:
        return [sprite for sprite in self._layers if self._layers[sprite] == layer]

    def remove_sprites_of_layer(self, layer: int) -> list[Sprite]:
        sprites = self.get_sprites_from_layer(layer)
        self.remove(sprites)
        return sprites

    def move_to_front(self, sprite: Sprite) -> None:
        self.change_layer(sprite, self.get_top_layer())

    def move_to_back(self, sprite: Sprite) -> None:
        self.change_layer(sprite, self.get_bottom_layer() - 1)


LayeredDirty = LayeredUpdates

"""The bodies that lesson code is given, for type hints. x grows rightward and y downward."""

from typing import Any, Self

class Body:
    """Writing an edge or a centre moves the body. vx and vy are its movement in one frame."""

    name: str
    x: float
    y: float
    vx: float
    vy: float
    alive: bool
    left: float
    right: float
    top: float
    bottom: float
    center_x: float
    center_y: float
    look: str
    color: str
    def spawn(self, group: str) -> Self:
        """Adds a living copy of this body to a group, from the next frame on."""

class Point(Body): ...

class Box(Body):
    """x and y are the top-left corner."""

    w: float
    h: float

class TurnedBox(Body):
    """The box (x, y, w, h), turned clockwise about its centre by angle degrees."""

    w: float
    h: float
    angle: float

class Circle(Body):
    """x and y are the centre."""

    r: float

class Segment(Body):
    """The straight line from (x, y) to (x2, y2)."""

    x2: float
    y2: float

class Polygon(Body):
    """The corners, in order round the outline."""

    points: list[tuple[float, float]]

class Sprite(Box):
    """A box of pixels, each one unit wide. pixels[row][column] is True where one is lit."""

    x: int
    y: int
    vx: int
    vy: int
    w: int
    h: int
    left: int
    right: int
    top: int
    bottom: int
    pixels: list[list[bool]]

class Keys:
    """What the player does in one frame of a game. With auto, the game steers for itself."""

    left: bool
    right: bool
    up: bool
    down: bool
    fire: bool
    auto: bool
    mouse: bool
    mouse_x: float
    mouse_y: float

class State:
    """What a game remembers besides its bodies: numbers, strings, True and False, by any name."""

    def __getattr__(self, name: str) -> Any: ...  # noqa: ANN401
    def __setattr__(self, name: str, value: Any) -> None: ...  # noqa: ANN401

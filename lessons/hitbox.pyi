"""The bodies that lesson code is given, for type hints. x grows rightward and y downward."""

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

class Point(Body): ...

class Box(Body):
    """x and y are the top-left corner."""

    w: float
    h: float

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
    w: int
    h: int
    left: int
    right: int
    top: int
    bottom: int
    pixels: list[list[bool]]

# --- enum
from enum import Enum, IntEnum, auto
class Way(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    NORTH = (0, -1)
    def flipped(self): return Way((0, -self.value[1]))
class Level(IntEnum):
    LOW = auto()
    HIGH = auto()
print(Way.UP, repr(Way.DOWN), Way.UP.name, list(Way), len(Way), Way["NORTH"] is Way.UP, Way.UP.flipped(), Way.UP == Way.DOWN, Way.UP in Way, {Way.UP: 1}[Way.UP])
print(Level.HIGH, Level.HIGH > Level.LOW, Level.LOW + 1 == Level.HIGH, "abc"[Level.HIGH], {1: "a"}[Level.LOW], Level(2).name, isinstance(Level.LOW, int))
match Way.DOWN:
    case Way.UP: print("up")
    case Way.DOWN: print("down")
# --- error: no such member of an enum
from enum import Enum
class A(Enum):
    X = 1
A(2)
# --- dataclasses
from dataclasses import dataclass, field, replace
@dataclass
class Ball:
    x: float
    y: float = 0
    trail: list = field(default_factory=list, repr=False)
    def __post_init__(self): self.trail.append(self.x)
@dataclass
class Big(Ball):
    r: int = 5
@dataclass(frozen=True, order=True)
class Cell:
    row: int
    column: int
print(Ball(1), Big(1, r=2), Ball(1) == Ball(1, 0), Ball(1) != Ball(2), Ball(1) == Big(1), Ball(3).trail, replace(Big(1), y=4))
print(Cell(1, 2) in {Cell(1, 2)}, Cell(1, 2) in [(1, 2)], sorted([Cell(2, 0), Cell(1, 5)]), Cell(1, 2) >= Cell(1, 1), hash(Cell(0, 1)) == hash(Cell(0, 1)))
# --- error: a field with no value
from dataclasses import dataclass
@dataclass
class A:
    x: int
A()
# --- collections
from collections import deque, namedtuple, defaultdict
snake = deque([1, 2], maxlen=3)
snake.appendleft(0)
snake.append(3)
snake.rotate(1)
print(snake, snake.popleft(), snake[-1], len(snake), list(snake), 2 in snake, snake.index(2), snake.copy() == snake, bool(deque()))
Point = namedtuple("Point", "x, y", defaults=[0])
p = Point(1, y=2)
x, y = p
print(p, Point(4), p.x, p[1], p == (1, 2), (1, 2) in {p}, p in [Point(1, 2)], p._replace(x=5), max(p, Point(3)), isinstance(p, tuple), "%d %d" % p)
cells = defaultdict(list)
cells[0, 1].append("a")
print(cells, cells[2], cells.get(3), dict(cells), list(cells.items()), 2 in cells)
# --- itertools and functools
from itertools import *
from functools import partial, reduce
frames = cycle("ab")
print([next(frames) for _ in range(3)], list(islice(count(5), 1, 7, 2)), list(islice(frames, 2)), next(frames), list(repeat(0, 2)), list(chain("a", [1])), list(pairwise("abc")))
print(list(product("ab", repeat=2)), list(combinations(range(4), 2)), list(permutations("abc")), list(zip(count(), "xy")))
print(partial(max, 3, key=abs)(-4), reduce(lambda a, b: a * b, [2, 3], 4))
# --- copy, abc, id and hash
import copy
from abc import ABC, abstractmethod
class Shape(ABC):
    @abstractmethod
    def area(self): ...
class Box(Shape):
    def __init__(self): self.parts, self.own = [[1], {2: (3, [4])}], self
    def area(self): return 1
a = Box()
b, c = copy.copy(a), copy.deepcopy(a)
a.parts[1][2][1].append(5)
print(b.parts, c.parts, c.own is c, b.own is a, c.area(), copy.copy([1]), copy.deepcopy("s"))
print(id(a) == id(a), id(a) == id(b), id(a.parts) == id(b.parts), id(a.parts) == id(c.parts), hash(3.0), hash((1, "a")) == hash((1, "a")))
# --- more of math and random
import math, random
print(math.factorial(21), math.prod([2, 3], start=2), math.modf(-2.5), round(math.tanh(1), 9), round(math.cbrt(27), 9))
draws = random.choices("abc", weights=[1, 0, 3], k=4000)
print(sorted(set(draws)), round(draws.count("c") / 1000), len(random.choices([1, 2])), sorted({random.getrandbits(2) for _ in range(200)}))
draws = [random.gauss(10, 2) for _ in range(4000)]
print(round(sum(draws) / 4000), round(sum((n - 10) ** 2 for n in draws) / 4000), round(sum(random.triangular(0, 9, 0) for _ in range(4000)) / 4000))

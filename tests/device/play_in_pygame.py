"""Plays GAME with KEYS in real pygame, and prints what each frame draws on the screen.

Only the keys, the mouse and the clock are replaced. The games wipe the screen in every frame.
"""

import sys
from collections import defaultdict
from pathlib import Path

import pygame

texts = []
shapes = []
frame = 0
now = 0.0
held = []
mouse = (0, 0)


def read_keys(path):
    inputs = []
    place = (0, 0)
    for line in Path(path).read_text().splitlines():
        count, *words = line.split("#")[0].split() or [0]
        if "mouse" in words:
            at = words.index("mouse")
            place = (int(words[at + 1]), int(words[at + 2]))
            del words[at : at + 3]
        inputs += [(sorted("space" if it == "fire" else it for it in words), place)] * int(count)
    return inputs


def note(kind, rect, color=None):
    rect = pygame.Rect(rect)
    if kind == "box" and rect.contains(pygame.display.get_surface().get_rect()):
        kind = "fill"
        shapes.clear()
    shapes.append(" ".join(map(str, [kind, *rect, *(pygame.Color(color)[:3] if color else [])])))


class Screen(pygame.Surface):
    def fill(self, color, rect=None):
        note("box", rect or self.get_rect(), color)
        return super().fill(color, rect)

    def blit(self, source, dest, area=None, special_flags=0):
        place = pygame.Rect(dest[0], dest[1], *source.get_size())
        pixels = pygame.image.tobytes(source, "RGBA")
        if source in texts:
            shapes.append("text")
        elif pixels == pixels[:4] * (len(pixels) // 4):
            note("box", place, source.get_at((0, 0)))
        else:
            note("picture", place)
        return super().blit(source, dest, area, special_flags)

    def blits(self, sequence):
        return [self.blit(*each) for each in sequence]


class Font(pygame.font.Font):
    def render(self, *arguments):
        texts.append(super().render(*arguments))
        return texts[-1]


class Clock:
    def tick(self, rate):
        global now
        before, now = now, now + 1000 / rate
        return int(now + 0.001) - int(before + 0.001)


def watch(name, kind, bounds):
    real = getattr(pygame.draw, name)

    def draw(surface, color, *given, **named):
        if isinstance(surface, Screen):
            note(kind, bounds(*given), color)
        return real(surface, color, *given, **named)

    setattr(pygame.draw, name, draw)


def bounds_of(points):
    corners = [pygame.Rect(point, (0, 0)) for point in points]
    return corners[0].unionall(corners)


def set_mode(size, real=pygame.display.set_mode):
    real(size)
    return Screen(size)


def flip():
    global frame
    print(*shapes, "end", sep="\n")
    shapes.clear()
    frame += 1
    if frame == len(inputs):
        sys.exit()


def get_events():
    global held, mouse
    names, place = inputs[frame]
    before, held = held, [pygame.key.key_code(name) for name in names]
    events = [pygame.event.Event(pygame.KEYUP, key=key) for key in before if key not in held]
    events += [pygame.event.Event(pygame.KEYDOWN, key=key) for key in held if key not in before]
    if place != mouse:
        events.append(pygame.event.Event(pygame.MOUSEMOTION, pos=place))
    mouse = place
    return events


watch("rect", "box", lambda rect, *_: rect)
watch("ellipse", "ellipse", lambda rect, *_: rect)
watch("circle", "circle", lambda at, r, *_: pygame.Rect(at, (0, 0)).inflate(2 * int(r), 2 * int(r)))
watch("line", "line", lambda start, end, *_: bounds_of([start, end]))
watch("polygon", "polygon", lambda points, *_: bounds_of(points))
pygame.display.set_mode = set_mode
pygame.display.flip = pygame.display.update = flip
pygame.event.get = get_events
pygame.key.get_pressed = lambda: defaultdict(bool, dict.fromkeys(held, True))
pygame.mouse.get_pos = lambda: mouse
pygame.font.Font = Font
pygame.font.SysFont = lambda name, size: Font(None, size)
pygame.time.Clock = Clock
pygame.time.get_ticks = lambda: int(now + 0.001)

if __name__ == "__main__":
    inputs = read_keys(sys.argv[2])
    exec(compile(Path(sys.argv[1]).read_text(), sys.argv[1], "exec"), {"__name__": "__main__"})

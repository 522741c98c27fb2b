# Goes before each of the other scripts, which print the same here as in real pygame.
import pygame
from pygame import Color, Mask, Rect, Surface, Vector2

state = 1


def roll(low, high):
    global state
    state = (state * 1103515245 + 12345) % 2**31
    return low + (state >> 8) % (high - low + 1)


def number(low, high):
    return roll(low, high) if roll(0, 1) else roll(low * 4, high * 4) / 4


def pick(items):
    return items[roll(0, len(items) - 1)]


def some_color():
    return (roll(0, 255), roll(0, 255), roll(0, 255))


def attempt(name, function):
    try:
        print(name, function())
    except (TypeError, ValueError, IndexError, ZeroDivisionError, AttributeError) as error:
        print(name, type(error).__name__)


pygame.init()
screen = pygame.display.set_mode((60, 40))

"""The queue of events, which come from changes in what the player holds, timers and the game."""

from __future__ import annotations

import _frames
import pygame._keyboard as _keyboard
from pygame.base import ignore, never
from pygame.constants import (
    KEYDOWN,
    KEYUP,
    MOUSEBUTTONDOWN,
    MOUSEBUTTONUP,
    MOUSEMOTION,
    NOEVENT,
    QUIT,
    TEXTINPUT,
    USEREVENT,
)
from pygame.display import _end_if_quit

_MOST_EVENTS = 256

_queue = []
_timers = {}  # By type: when it is next due, its period, how many are left, and its event.
_blocks_all = False
_exceptions = set()  # The types that are blocked; or if all are, those that are allowed.
_last_custom_type = USEREVENT

_held = []
_mouse = (0, 0)
_buttons = (False, False, False)
_repeat = (0, 0)
_repeating = None  # The key that was pressed last, and when it is next due.

set_grab = ignore
get_grab = never


class Event:
    def __init__(self, type: int, attributes: dict | None = None, **named: object) -> None:
        self.type = type
        self.dict = named
        named.update(attributes or {})
        for name in named:
            setattr(self, name, named[name])

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {self.dict})>"

    def __bool__(self) -> bool:
        return self.type != NOEVENT

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.type == other.type and self.dict == other.dict


EventType = Event


def event_name(type: int) -> str:
    names = {
        NOEVENT: "NoEvent",
        QUIT: "Quit",
        KEYDOWN: "KeyDown",
        KEYUP: "KeyUp",
        TEXTINPUT: "TextInput",
        MOUSEMOTION: "MouseMotion",
        MOUSEBUTTONDOWN: "MouseButtonDown",
        MOUSEBUTTONUP: "MouseButtonUp",
    }
    return names.get(type, "UserEvent" if type >= USEREVENT else "Unknown")


def custom_type() -> int:
    global _last_custom_type
    _last_custom_type += 1
    return _last_custom_type


def post(event: Event) -> bool:
    if get_blocked(event.type):
        return False
    _queue.append(event)
    if len(_queue) > _MOST_EVENTS:
        del _queue[0]
    return True


def _post_key(type: int, code: int) -> None:
    modifiers = _keyboard.modifiers_of(_held)
    letter = _keyboard.letter_of(code, modifiers)
    post(Event(type, unicode=letter, key=code, mod=modifiers, scancode=0))
    if type == KEYDOWN and " " <= letter <= "~":
        post(Event(TEXTINPUT, text=letter))


def _change_keys(names: list[str]) -> None:
    global _held, _repeating
    before = _held
    _held = [code for code in [_keyboard.code_of(name) for name in names] if code]
    for code in before:
        if code not in _held:
            _post_key(KEYUP, code)
    for code in _held:
        if code not in before:
            _post_key(KEYDOWN, code)
            _repeating = (code, _frames.now + _repeat[0])


def _change_mouse(position: tuple[int, int], bits: int) -> None:
    global _mouse, _buttons
    if position != _mouse:
        moved = (position[0] - _mouse[0], position[1] - _mouse[1])
        held = tuple([int(is_down) for is_down in _buttons])
        post(Event(MOUSEMOTION, pos=position, rel=moved, buttons=held, touch=False))
    before = _buttons
    _mouse, _buttons = position, (bits & 1 != 0, bits & 2 != 0, bits & 4 != 0)
    for at in range(3):
        if _buttons[at] != before[at]:
            type = MOUSEBUTTONDOWN if _buttons[at] else MOUSEBUTTONUP
            post(Event(type, pos=position, button=at + 1, touch=False))


def _take_input() -> None:
    while _frames.inputs:
        names, x, y, buttons = _frames.inputs.pop(0)
        _change_keys(names)
        _change_mouse((x, y), buttons)


def _set_repeat(delay: int = 0, interval: int = 0) -> None:
    global _repeat
    _repeat = (delay, interval or delay)


def _set_timer(event: int | Event, millis: int, loops: int = 0) -> None:
    event = event if isinstance(event, Event) else Event(event)
    _timers.pop(event.type, None)
    if millis > 0:
        _timers[event.type] = [_frames.now + millis, millis, loops, event]


def _ring_timers() -> None:
    now = _frames.now + 0.001
    for timer in list(_timers.values()):
        due, period, left, event = timer
        if due > now:
            continue
        rings = int((now - due) / period) + 1
        for _ in range(min(rings, left or rings, _MOST_EVENTS)):
            post(event)
        timer[0], timer[2] = due + rings * period, max(left - rings, 0)
        if 0 < left <= rings:
            del _timers[event.type]


def _gather() -> None:
    global _repeating
    _end_if_quit()
    _take_input()
    if _timers:
        _ring_timers()
    if _repeat[0] and _repeating and _repeating[0] in _held and _repeating[1] <= _frames.now:
        _post_key(KEYDOWN, _repeating[0])
        _repeating = (_repeating[0], _frames.now + _repeat[1])


def pump() -> None:
    _frames.note_poll()
    _gather()


def _types(types: int | list[int]) -> list[int]:
    return [types] if isinstance(types, int) else types


def get(
    eventtype: int | list[int] | None = None,
    pump: bool = True,
    exclude: int | list[int] | None = None,
) -> list[Event]:
    global _queue
    _frames.note_poll()
    _gather()
    events = _queue
    _queue = []
    if eventtype is None and exclude is None:
        return events
    types = _types(eventtype if exclude is None else exclude)
    _queue = [event for event in events if (event.type in types) != (exclude is None)]
    if exclude is None:
        return [event for type in types for event in events if event.type == type]
    return [event for event in events if event.type not in types]


def clear(eventtype: int | list[int] | None = None, pump: bool = True) -> None:
    get(eventtype)


def poll() -> Event:
    if not _queue:
        pump()
    return _queue.pop(0) if _queue else Event(NOEVENT)


def wait(timeout: int = 0) -> Event:
    end = _frames.now + timeout
    _gather()
    while not _queue and (timeout <= 0 or _frames.now < end):
        _frames.wait_until(_frames.now + _frames.USUAL_FRAME)
        _frames.end_frame(False)
        _gather()
    return _queue.pop(0) if _queue else Event(NOEVENT)


def peek(eventtype: int | list[int] | None = None, pump: bool = True) -> bool | Event:
    _frames.note_poll()
    _gather()
    if eventtype is None:
        return _queue[0] if _queue else Event(NOEVENT)
    return any([event.type in _types(eventtype) for event in _queue])


def get_blocked(type: int) -> bool:
    return (type in _exceptions) != _blocks_all


def _block(types: int | list[int] | None, blocks: bool) -> None:
    global _blocks_all
    if types is None:
        _blocks_all = blocks
        _exceptions.clear()
    elif blocks == _blocks_all:
        _exceptions.difference_update(_types(types))
    else:
        _exceptions.update(_types(types))


def set_blocked(types: int | list[int] | None) -> None:
    _block(types, True)


def set_allowed(types: int | list[int] | None) -> None:
    _block(types, False)

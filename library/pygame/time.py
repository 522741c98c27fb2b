"""Time, on the game's own clock."""

import _frames
from pygame.event import _set_timer

get_ticks = _frames.read
set_timer = _set_timer


def wait(milliseconds: int) -> int:
    if milliseconds > 0:
        _frames.wait(milliseconds)
    return max(int(milliseconds), 0)


delay = wait


class Clock:
    def __init__(self) -> None:
        self._last = _frames.now
        self._passed = 0
        self._fps = 0.0

    def __repr__(self) -> str:
        return f"<Clock(fps={self._fps:.2f})>"

    def tick(self, framerate: float = 0) -> int:
        last = self._last
        if framerate > 0:
            _frames.wait_until(last + 1000 / framerate)
        now = self._last = _frames.now
        if now > last:
            self._fps = int(1e6 / (now - last) + 0.5) / 1000
        self._passed = int(now + 0.001) - int(last + 0.001)
        return self._passed

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._passed

    # Games that time a fall by it expect it to be about the whole frame.
    get_rawtime = get_time

    def get_fps(self) -> float:
        return self._fps

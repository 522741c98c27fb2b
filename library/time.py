"""The game's own clock, which starts at midnight on 1 January 2024."""

import _frames

_START = 1704067200


def monotonic() -> float:
    return _frames.read() / 1000


perf_counter = monotonic
process_time = monotonic


def time() -> float:
    return _START + monotonic()


def monotonic_ns() -> int:
    return _frames.read() * 1000000


perf_counter_ns = monotonic_ns


def time_ns() -> int:
    return _START * 1000000000 + monotonic_ns()


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _frames.wait(seconds * 1000)


def ctime(seconds: float | None = None) -> str:
    passed = int(time() if seconds is None else seconds) - _START
    if not 0 <= passed < 24 * 3600:
        raise NotImplementedError("There is no calendar here, so `ctime` knows only today.")
    return f"Mon Jan  1 {passed // 3600:02}:{passed // 60 % 60:02}:{passed % 60:02} 2024"

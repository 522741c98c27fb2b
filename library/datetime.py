"""The present moment by the game's own clock, and the time between two such."""

from __future__ import annotations

import time as _time


class _Seconds:
    _seconds: float

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._seconds == other._seconds

    def __lt__(self, other: _Seconds) -> bool:
        return self._seconds < other._seconds

    def __le__(self, other: _Seconds) -> bool:
        return self._seconds <= other._seconds

    def __gt__(self, other: _Seconds) -> bool:
        return self._seconds > other._seconds

    def __ge__(self, other: _Seconds) -> bool:
        return self._seconds >= other._seconds


class timedelta(_Seconds):
    def __init__(
        self,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
    ) -> None:
        seconds += ((days * 24 + hours) * 60 + minutes) * 60
        total = round(seconds * 1000000 + milliseconds * 1000 + microseconds)
        self._seconds = total / 1000000
        whole, self.microseconds = divmod(total, 1000000)
        self.days, self.seconds = divmod(whole, 24 * 3600)

    def total_seconds(self) -> float:
        return self._seconds

    def __add__(self, other: timedelta) -> timedelta:
        return timedelta(seconds=self._seconds + other._seconds)

    def __sub__(self, other: timedelta) -> timedelta:
        return timedelta(seconds=self._seconds - other._seconds)

    def __str__(self) -> str:
        days = f"{self.days} day{'' if abs(self.days) == 1 else 's'}, " if self.days else ""
        part = f".{self.microseconds:06}" if self.microseconds else ""
        minutes = self.seconds // 60
        return f"{days}{minutes // 60}:{minutes % 60:02}:{self.seconds % 60:02}{part}"


class datetime(_Seconds):
    _FORMAT = "%Y-%m-%d %H:%M:%S"

    def __init__(self, *given: int, _at: float = 0) -> None:
        if given:
            raise NotImplementedError("Only `datetime.now()` gives a date here.")
        at = self._at = _time.localtime(_at)
        self._seconds = _at
        self.year, self.month, self.day = at.tm_year, at.tm_mon, at.tm_mday
        self.hour, self.minute, self.second = at.tm_hour, at.tm_min, at.tm_sec
        self.microsecond = round(_at % 1 * 1000) * 1000

    @classmethod
    def now(cls) -> datetime:
        return cls(_at=_time.time())

    today = now

    def timestamp(self) -> float:
        return self._seconds

    def time(self) -> time:
        return time(_at=self._seconds)

    def date(self) -> date:
        return date(_at=self._seconds)

    def strftime(self, format: str) -> str:
        return _time.strftime(format, self._at)

    def __add__(self, other: timedelta) -> datetime:
        return datetime(_at=self._seconds + other._seconds)

    def __sub__(self, other: _Seconds) -> _Seconds:
        rest = self._seconds - other._seconds
        return datetime(_at=rest) if isinstance(other, timedelta) else timedelta(seconds=rest)

    def __str__(self) -> str:
        has_part = self.microsecond and self._FORMAT.endswith("S")
        return self.strftime(self._FORMAT) + (f".{self.microsecond:06}" if has_part else "")


class date(datetime):
    _FORMAT = "%Y-%m-%d"


class time(datetime):
    _FORMAT = "%H:%M:%S"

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


class struct_time:
    def __init__(self, seconds: float | None = None) -> None:
        days, second = divmod(int(time() if seconds is None else seconds), 24 * 3600)
        self.tm_hour, self.tm_min, self.tm_sec = second // 3600, second // 60 % 60, second % 60
        self.tm_wday = (days + 3) % 7
        self.tm_year, self.tm_mon = 1970, 1
        while days >= self._days_in_month():
            days -= self._days_in_month()
            self.tm_year += self.tm_mon // 12
            self.tm_mon = self.tm_mon % 12 + 1
        self.tm_mday = days + 1

    def _days_in_month(self) -> int:
        year = self.tm_year
        is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        return (31, 28 + is_leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[self.tm_mon - 1]


gmtime = localtime = struct_time


def strftime(format: str, moment: struct_time | None = None) -> str:
    moment = moment or localtime()
    fields = {
        "%": "%",
        "Y": str(moment.tm_year),
        "m": f"{moment.tm_mon:02}",
        "d": f"{moment.tm_mday:02}",
        "e": f"{moment.tm_mday:2}",
        "H": f"{moment.tm_hour:02}",
        "M": f"{moment.tm_min:02}",
        "S": f"{moment.tm_sec:02}",
        "a": "Mon Tue Wed Thu Fri Sat Sun".split()[moment.tm_wday],
        "b": "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()[moment.tm_mon - 1],
    }
    text = ""
    is_field = False
    for letter in format:
        if is_field and letter not in fields:
            raise NotImplementedError(f"`%{letter}` is not among the formats of times here.")
        text += fields[letter] if is_field else letter.strip("%")
        is_field = letter == "%" and not is_field
    return text


def ctime(seconds: float | None = None) -> str:
    return strftime("%a %b %e %H:%M:%S %Y", localtime(seconds))

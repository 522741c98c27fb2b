"""A game's clock, which counts frames and waits and not real time, and the ends of its frames."""

USUAL_FRAME = 1000 / 60

now = 0.0  # In milliseconds.
has_shown = False
inputs = []  # Each change of keys or mouse that `pygame.event` has not yet taken.
polls = 0  # For events, since the game last showed what it drew.

_rate = 60.0
_rate_time = 0.0
_frames_since_rate = 0
_frames_since_wait = 0
_patience = 0  # How many frames may end without a wait before each takes time of its own.
_readings = 0
_shown_time = 0.0
_shown_gap = 1000.0  # Between the last two times at which it showed what it drew.


def read() -> int:
    global now, _readings
    _readings += 1
    if _readings > 5000:
        now += 1  # The game is waiting by watching the clock.
    return int(now + 0.001)


def wait_until(time: float) -> None:
    global now, _frames_since_wait, _patience
    if time > now:
        now = time
    if _frames_since_wait > 0:
        _patience = min(2 * _frames_since_wait + 2, 200)
        _frames_since_wait = 0


# A pause, unlike the wait that paces a loop, lets frames go by, so that its picture is seen.
def wait(milliseconds: float) -> None:
    end = now + milliseconds
    if has_shown and milliseconds > min(max(3 * _shown_gap, 100), 500):
        for _ in range(min(int(milliseconds / USUAL_FRAME), 600)):
            wait_until(now + USUAL_FRAME)
            end_frame(False)
    wait_until(end)


def end_frame(shows_drawing: bool) -> None:
    global now, has_shown, polls, _readings, _shown_time, _shown_gap
    global _rate, _rate_time, _frames_since_rate, _frames_since_wait
    _frames_since_wait += 1
    if _frames_since_wait > _patience:
        now += USUAL_FRAME
    _frames_since_rate += 1
    if now > _rate_time:
        _rate = int(1e6 * _frames_since_rate / (now - _rate_time) + 0.5) / 1000
        _rate_time = now
        _frames_since_rate = 0
    _readings = 0
    if shows_drawing:
        has_shown = True
        polls = 0
        if now > _shown_time and _patience > 0:
            _shown_gap = now - _shown_time
        _shown_time = now
    __host__.end_frame(shows_drawing, _rate)
    take_input()


def take_input() -> None:
    change = __host__.new_input()
    if change is not None:
        inputs.append(change)
        if len(inputs) > 64:
            del inputs[0]


# A game that waits for a key without drawing must let frames go by, or no key could come.
def note_poll() -> None:
    global polls
    polls += 1
    if polls > 8 and has_shown:
        end_frame(False)

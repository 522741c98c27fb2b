"""There are no joysticks."""

from pygame.base import always, error, ignore

init = quit = ignore
get_init = always


def get_count() -> int:
    return 0


def Joystick(id: int) -> None:
    raise error("there is no joystick here")

"""What the other modules share."""


class error(RuntimeError):
    pass


def ignore(*arguments: object, **named: object) -> None:
    pass


def always(*arguments: object) -> bool:
    return True


def never(*arguments: object) -> bool:
    return False

"""As much of `sys` as games use."""

argv = ["game.py"]
path = []
platform = "linux"
version = "3.12"
version_info = (3, 12, 0)
maxsize = 9223372036854775807


def exit(status: object = None) -> None:
    raise SystemExit(status)


def setrecursionlimit(limit: int) -> None:
    pass

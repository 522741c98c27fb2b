"""As much of `os` as games use to find their pictures."""

import os.path as path

name = "posix"
sep = "/"
linesep = "\n"
curdir = "."
pardir = ".."
environ = {}
getcwd = path._get_folder
chdir = path._set_folder
fspath = str


def getenv(key: str, default: str | None = None) -> str | None:
    return environ.get(key, default)


def putenv(key: str, value: str) -> None:
    pass


def _exit(status: int) -> None:
    raise SystemExit(status)


def listdir(folder: str = ".") -> list[str]:
    names = path._listed(folder)
    if names is None:
        raise FileNotFoundError(f"The game's own folder has no folder `{folder}`.")
    return names


def system(command: str) -> int:
    if command not in ("cls", "clear"):
        raise NotImplementedError("A game cannot start other programs here. Remove this call.")
    return 0

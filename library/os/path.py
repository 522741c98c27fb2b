"""Paths as text. The game's folder is the root, and the only files in it are pictures."""

sep = "/"
_folder = "/"


def _get_folder() -> str:
    return _folder


def _set_folder(path: object) -> None:
    global _folder
    _folder = abspath(path)


# As the device wants it: from the game's folder, unless the game gave it from a root.
def _located(path: object) -> str:
    return str(path) if isabs(path) else join(_folder[1:], path)


def isabs(path: object) -> bool:
    text = str(path).replace("\\", "/")
    return text.startswith("/") or text[1:3] == ":/"


def join(first: object, *rest: object) -> str:
    path = str(first)
    for part in rest:
        if isabs(part):
            path = ""
        elif path and not path.endswith("/"):
            path += "/"
        path += str(part)
    return path


def split(path: object) -> tuple[str, str]:
    text = str(path)
    tail = text.replace("\\", "/").split("/")[-1]
    head = text[: len(text) - len(tail)]
    return head.rstrip("/\\") or head, tail


def dirname(path: object) -> str:
    return split(path)[0]


def basename(path: object) -> str:
    return split(path)[1]


def splitext(path: object) -> tuple[str, str]:
    text = str(path)
    pieces = basename(text).lstrip(".").split(".")
    ending = "." + pieces[-1] if len(pieces) > 1 else ""
    return text[: len(text) - len(ending)], ending


def normpath(path: object) -> str:
    text = str(path).replace("\\", "/")
    root = "/" if text.startswith("/") else ""
    parts = []
    for part in text.split("/"):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", ".") and not (part == ".." and root):
            parts.append(part)
    return root + "/".join(parts) or "."


def abspath(path: object) -> str:
    return normpath(join(_folder, path))


realpath = abspath
expanduser = str


def isfile(path: object) -> bool:
    return __host__.load(_located(path))[4]


def _listed(path: object) -> list[str] | None:
    return __host__.list(_located(path).replace("\\", "/") or ".")


# A game may have come without its folders, so any name that could be one is taken to be.
def isdir(path: object) -> bool:
    return splitext(path)[1] == ""


def exists(path: object) -> bool:
    return isdir(path) or isfile(path)

"""As much of `pathlib` as games use to find their pictures."""

from __future__ import annotations

import os.path as _path


class Path:
    def __init__(self, *parts: object) -> None:
        self._text = _path.normpath(_path.join("", *parts))

    @staticmethod
    def cwd() -> Path:
        return Path().resolve()

    def __str__(self) -> str:
        return self._text

    as_posix = __str__

    def __repr__(self) -> str:
        return f"PosixPath({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Path) and self._text == other._text

    def __truediv__(self, part: object) -> Path:
        return Path(self._text, part)

    def __rtruediv__(self, part: object) -> Path:
        return Path(part, self._text)

    def joinpath(self, *parts: object) -> Path:
        return Path(self._text, *parts)

    @property
    def parent(self) -> Path:
        return Path(_path.dirname(self._text))

    @property
    def parents(self) -> list[Path]:
        parent = self.parent
        return [] if parent._text == self._text else [parent] + parent.parents

    @property
    def name(self) -> str:
        return "" if self._text == "." else _path.basename(self._text)

    @property
    def stem(self) -> str:
        return _path.splitext(self.name)[0]

    @property
    def suffix(self) -> str:
        return _path.splitext(self.name)[1]

    def with_name(self, name: str) -> Path:
        return self.parent / name

    def with_suffix(self, suffix: str) -> Path:
        return self.with_name(self.stem + suffix)

    def resolve(self, strict: bool = False) -> Path:
        return Path(_path.abspath(self._text))

    absolute = resolve

    def exists(self) -> bool:
        return _path.exists(self._text)

    def is_file(self) -> bool:
        return _path.isfile(self._text)

    def is_dir(self) -> bool:
        return _path.isdir(self._text)

    def iterdir(self, pattern: str = "*") -> list[Path]:
        raise NotImplementedError("A `Path` cannot list a folder here. Use `os.listdir`.")

    glob = iterdir

    def read_text(self, encoding: str | None = None) -> str:
        raise FileNotFoundError(f"A game can read only pictures here, and not {self._text!r}.")

"""Copies the program's fonts for the page, without the tables that it never reads.

Usage: fonts.py FROM TO FONT...

Hints and OpenType layout are half of a font's bytes. Outlines, advances and kerning stay the same.
It also leaves out blocks of Unicode that are far from the alphabets that the docs promise.
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore

# Each licence wants a changed font renamed. Ubuntu's, in 2(c), gives the form of the name.
RENAMED = {
    "Ubuntu": "Ubuntu derivative Hitbox",
    "DejaVu": "DejaVu Hitbox",
    "Source": "Hitbox",
}

LEFT_OUT = (
    range(0x0600, 0x0800),  # Arabic and N'Ko, whose letters we cannot join
    range(0x0E80, 0x0F00),  # Lao
    range(0x1400, 0x16A0),  # Canadian syllabics, Ogham
    range(0x2800, 0x2900),  # Braille
    range(0x2D30, 0x2D80),  # Tifinagh
    range(0x4DC0, 0x4E00),  # Hexagrams
    range(0xA4D0, 0xA800),  # Lisu, and historic letters
    range(0xE000, 0xF900),  # Private use
    range(0xFB1D, 0xFE00),  # Hebrew and Arabic presentation forms
    range(0xFE70, 0xFEFD),
    range(0x10300, 0x1F100),  # Old Italic, mathematical alphabets, dominoes and cards
)

FAMILY_NAMES = (1, 3, 4, 16)
POSTSCRIPT_NAME = 6


def trim(source: Path, target: Path, old_name: str, new_name: str) -> None:
    font = TTFont(source, recalcTimestamp=False, recalcBBoxes=False)
    options = subset.Options(hinting=False, legacy_kern=True, notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["FFTM", "GDEF", "GPOS", "GSUB", "MATH", "BASE", "SVG "]
    subsetter = subset.Subsetter(options)
    kept = (code for code in font.getBestCmap() if not any(code in each for each in LEFT_OUT))
    subsetter.populate(unicodes=kept)
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in FAMILY_NAMES:
            record.string = str(record).replace(old_name, new_name)
        elif record.nameID == POSTSCRIPT_NAME:
            record.string = str(record).replace(old_name, new_name.replace(" ", ""))
    font.save(target)


def main() -> None:
    source, target = map(Path, sys.argv[1:3])
    target.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[3:]:
        family = next(key for key in RENAMED if name.startswith(key))
        trim(source / name, target / name, family, RENAMED[family])


if __name__ == "__main__":
    main()

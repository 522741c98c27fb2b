"""Copies the program's fonts for the page, without the tables that it never reads.

Usage: fonts.py FROM TO FONT...

Hints and OpenType layout are half of a font's bytes. Outlines, advances and kerning stay the same.
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore

# The Ubuntu Font Licence, 2(c), asks for this form of name on a font that is slightly changed.
# Source Code Pro may not keep its name if it is changed, and is small, so it is copied whole.
RENAMED = {"Ubuntu": "Ubuntu derivative Hitbox", "DejaVu": "DejaVu Hitbox"}

FAMILY_NAMES = (1, 3, 4, 16)
POSTSCRIPT_NAME = 6


def trim(source: Path, target: Path, old_name: str, new_name: str) -> None:
    font = TTFont(source, recalcTimestamp=False, recalcBBoxes=False)
    options = subset.Options(hinting=False, legacy_kern=True, notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["FFTM", "GDEF", "GPOS", "GSUB", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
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
        family = next((key for key in RENAMED if name.startswith(key)), None)
        if family:
            trim(source / name, target / name, family, RENAMED[family])
        else:
            shutil.copyfile(source / name, target / name)


if __name__ == "__main__":
    main()

from __future__ import annotations
import math as m, random, typing
from math import *
from typing import Optional
def check_for_collision(a: typing.Any, b: "Box") -> Optional[bool]:
    return m.fabs(a.centerx - b.centerx) * 2 < a.w + b.w and fabs(a.centery - b.centery) * 2 < a.h + b.h

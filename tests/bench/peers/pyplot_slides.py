"""Draws 1920x1080 slides of a ball, a brick and a listing with matplotlib.

Usage: pyplot_slides.py COUNT FOLDER
The figure is built once, and each slide changes only its caption and highlight, which favours it.
"""

import sys

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

LINES = [
    f"{name} = {first} - {second}"
    for name, first, second in [
        ("left", "ball.right", "brick.left"),
        ("right", "brick.right", "ball.left"),
        ("top", "ball.bottom", "brick.top"),
        ("bottom", "brick.bottom", "ball.top"),
    ]
] * 4

slide = Figure(figsize=(16, 9), dpi=120)
FigureCanvasAgg(slide)
slide.suptitle("The smallest overlap names the side", x=0.05, ha="left", size=32)
sentence = slide.supxlabel("", size=22)

stage, listing = slide.subplots(1, 2)
stage.set(xlim=(0, 75), ylim=(55, 0))
stage.grid(alpha=0.3)
for name, corner, w, h, colour in [
    ("ball", (12, 27), 12, 12, "C0"),
    ("brick", (20, 14), 42, 20, "C1"),
]:
    stage.add_patch(Rectangle(corner, w, h, facecolor=(colour, 0.3), edgecolor=colour, linewidth=3))
    stage.annotate(name, corner, size=18, va="bottom")
for y, start, end in [(44, 20, 24), (50, 12, 62)]:
    stage.annotate("", (start, y), (end, y), arrowprops={"arrowstyle": "|-|"})
    stage.annotate(str(end - start), (end + 1, y), size=18)

listing.set(ylim=(len(LINES), 0))
listing.set_axis_off()
highlight = listing.add_patch(Rectangle((0, 0), 1, 1, color="lightyellow"))
for row, line in enumerate(LINES):
    listing.text(0.02, row + 0.7, line, family="monospace", size=18)

for step in range(int(sys.argv[1])):
    highlight.set_y(step % len(LINES))
    sentence.set_text(f"Step {step + 1} works out {LINES[step % len(LINES)]}.")
    slide.savefig(f"{sys.argv[2]}/slide-{step + 1:03}.png")

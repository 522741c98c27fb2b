import os
from pathlib import Path

PARTS = ["a", "b.png", "c.tar.gz", ".", "..", "", "/top", "d/e", ".hidden", "f/"]
for turn in range(200):
    path = os.path.join(*[pick(PARTS) for _ in range(roll(1, 4))])
    print(path, os.path.split(path), os.path.splitext(path), os.path.normpath(path), os.path.isabs(path))
    if ".." not in path:
        whole = Path(path) / "x.png"
        print(whole, whole.parent, whole.parent.name, whole.stem, whole.suffix, whole.with_suffix(".gif"), len(whole.parents))

import time

for turn in range(60):
    moment = time.gmtime(roll(0, 2**22) * roll(1, 500))
    print(time.strftime("%a %b %e, %Y-%m-%d %H:%M:%S 100%%", moment))

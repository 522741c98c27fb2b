"""Rebuild a quadtree each frame, and ask it what is near each box."""


class Rect:
    def __init__(self, x: float, y: float, w: float, h: float) -> None:
        self.x, self.y, self.w, self.h = x, y, w, h

    def meets(self, other: "Rect") -> bool:
        return not (
            other.x >= self.x + self.w
            or other.x + other.w <= self.x
            or other.y >= self.y + self.h
            or other.y + other.h <= self.y
        )


class Tree:
    CAPACITY = 4

    def __init__(self, area: Rect, depth: int = 0) -> None:
        self.area = area
        self.depth = depth
        self.boxes: list[Rect] = []
        self.children: list[Tree] = []

    def split(self) -> None:
        w, h = self.area.w / 2, self.area.h / 2
        for dx, dy in [(0, 0), (1, 0), (0, 1), (1, 1)]:
            quarter = Rect(self.area.x + dx * w, self.area.y + dy * h, w, h)
            self.children.append(Tree(quarter, depth=self.depth + 1))

    def insert(self, box: Rect) -> bool:
        if not self.area.meets(box):
            return False
        if len(self.boxes) < self.CAPACITY or self.depth == 7:
            self.boxes.append(box)
            return True
        if not self.children:
            self.split()
        return any(child.insert(box) for child in self.children)

    def query(self, area: Rect, found: list[Rect] | None = None) -> list[Rect]:
        if found is None:
            found = []
        if self.area.meets(area):
            found.extend(box for box in self.boxes if box.meets(area))
            for child in self.children:
                child.query(area, found)
        return found


def main() -> None:
    boxes = [Rect(n * 7919 % 640, n * 104729 % 479, 6, 6) for n in range(500)]
    near = 0
    for frame in range(30):
        tree = Tree(Rect(0, 0, 650, 490))
        for box in boxes:
            box.x = (box.x + frame) % 640
            tree.insert(box)
        for box in boxes:
            near += len(tree.query(Rect(box.x - 6, box.y - 6, 18, 18)))
    print(near)


main()

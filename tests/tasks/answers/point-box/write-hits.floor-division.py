def hits(p, b): return (p.x - b.x) // b.w == (p.y - b.y) // b.h == 0

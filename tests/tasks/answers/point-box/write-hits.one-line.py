def hits(p, b): return b.x <= p.x < b.x + b.width and b.y <= p.y < b.y + b.height

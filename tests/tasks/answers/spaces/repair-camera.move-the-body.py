def hits(pointer, body, camera):
    x = pointer.x
    y = pointer.y
    left = body.x - camera.x
    top = body.y - camera.y
    return left <= x < left + body.w and top <= y < top + body.h

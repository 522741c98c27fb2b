from hitbox import Box, Point


def hits(pointer: Point, body: Box, camera: Box) -> bool:
    # Find the pointer's place in the
    # world. Is that inside the body?
    return False

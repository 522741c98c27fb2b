from hitbox import Box


def check_for_collision(a: Box, b: Box) -> bool:
    # Each box has left, right, top
    # and bottom.
    return False

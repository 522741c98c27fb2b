from hitbox import Box, Point


def hits(pointer: Point, body: Box, camera: Box, screen: Box) -> bool:
    across = pointer.x - screen.left
    #: The pointer is {across} pixels across the screen, and {down} down.
    down = pointer.y - screen.top
    #: The code takes the pointer's x in the world to be {x}.
    x = camera.left + across
    #: The code takes the pointer's y in the world to be {y}.
    y = camera.top + down
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

from hitbox import Box, Point


def hits(pointer: Point, body: Box, camera: Box) -> bool:
    #: The code takes the pointer's x in the world to be {x}.
    x = camera.left + pointer.x
    #: The code takes the pointer's y in the world to be {y}.
    y = camera.top + pointer.y
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

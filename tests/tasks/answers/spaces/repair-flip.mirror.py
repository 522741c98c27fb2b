def hits(pointer, body, camera):
    x = camera.left + pointer.x
    y = camera.top + pointer.y
    y = 2 * camera.center_y - y
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

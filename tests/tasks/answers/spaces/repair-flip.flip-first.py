def hits(pointer, body, camera):
    x = camera.left + pointer.x
    y = camera.y + (camera.h - pointer.y)
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

def hits(pointer, body, camera):
    x = pointer.x
    y = pointer.y
    x += camera.x
    y += camera.y
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

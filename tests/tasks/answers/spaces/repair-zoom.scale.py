def hits(pointer, body, camera, screen):
    across = pointer.x - screen.left
    down = pointer.y - screen.top
    across = across * camera.w / screen.w
    down = down * camera.h / screen.h
    x = camera.left + across
    y = camera.top + down
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

def hits(pointer, body, camera, screen):
    across = pointer.x - screen.left
    down = pointer.y - screen.top
    x = camera.left + across / (screen.w / camera.w)
    y = camera.top + down / (screen.h / camera.h)
    return (
        x >= body.left
        and x < body.right
        and y >= body.top
        and y < body.bottom
    )

def hits(pointer, body, camera):
    return body.left <= pointer.x + camera.x < body.right and body.top <= pointer.y + camera.y < body.bottom

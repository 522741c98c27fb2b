// One colour. Software OpenGL has a path for just this shader that is many times faster than any
// other, and than a clear within a scissor.
uniform vec4 premultiplied;

out vec4 color;

void main() { color = premultiplied; }

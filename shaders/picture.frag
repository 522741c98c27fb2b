// A picture, from a texture of its own whose colours are premultiplied.
uniform sampler2D atlas;

in vec2 texel;
in vec4 fill;

out vec4 color;

void main() { color = fill * texture(atlas, texel); }

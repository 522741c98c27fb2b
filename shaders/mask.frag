// One colour through a mask, such as a glyph, that lies pixel for pixel in the atlas.
uniform sampler2D atlas;

in vec2 texel;
in vec4 fill;

out vec4 color;

void main() { color = fill * texelFetch(atlas, ivec2(texel), 0).r; }

// ImGui's texture is white, and holds only how much of each pixel is covered.
uniform sampler2D coverage;

in vec2 spot;
in vec4 tint;

out vec4 color;

void main() { color = tint * texture(coverage, spot).a; }

// Quads that each show a block of cells from the atlas. Their outputs are laid out as a mask's are,
// which saves software OpenGL from compiling a routine to interpolate them.
uniform vec2 framebuffer;

layout(location = 0) in vec4 places;  // On the framebuffer, then in the atlas.
layout(location = 1) in vec4 pattern_in;

out vec2 texel;
out vec4 pattern;

void main() {
  texel = places.zw;
  pattern = pattern_in + vec4(0.0, 0.0, 0.0, places.x + places.y);
  gl_Position = vec4(places.xy / framebuffer * 2.0 - 1.0, 0.0, 1.0);
}

// Quads that each show a part of the atlas.
uniform vec2 framebuffer;

layout(location = 0) in vec4 places;  // On the framebuffer, then in the atlas.
layout(location = 2) in vec4 fill_in;

out vec2 texel;
out vec4 fill;

void main() {
  texel = places.zw;
  fill = vec4(fill_in.rgb * fill_in.a, fill_in.a);
  gl_Position = vec4(places.xy / framebuffer * 2.0 - 1.0, 0.0, 1.0);
}

// ImGui's triangles.
uniform vec2 scale;  // From its pixels to half the framebuffer.

layout(location = 0) in vec4 places;  // In the window, then in its texture.
layout(location = 1) in vec4 tint_in;

out vec2 spot;
out vec4 tint;

void main() {
  spot = places.zw;
  tint = vec4(tint_in.rgb * tint_in.a, tint_in.a);
  gl_Position = vec4(places.xy * scale - 1.0, 0.0, 1.0);
}

// Quads that each hold one box, circle or straight line.
uniform vec2 framebuffer;

layout(location = 0) in vec4 places;  // On the framebuffer, then from the shape's centre.
layout(location = 1) in vec4 shape_in;
layout(location = 2) in vec4 fill_in;
layout(location = 3) in vec4 stroke_in;

out vec2 local;
out vec4 shape;
out vec4 fill;
out vec4 stroke;

void main() {
  local = places.zw;
  shape = shape_in;
  fill = vec4(fill_in.rgb * fill_in.a, fill_in.a);
  stroke = vec4(stroke_in.rgb * stroke_in.a, stroke_in.a);
  gl_Position = vec4(places.xy / framebuffer * 2.0 - 1.0, 0.0, 1.0);
}

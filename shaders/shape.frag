// A rounded box with a stroke centred on its outline. A circle is a box that is all corner, and a
// line is a thin one, turned.
in vec2 local;
in vec4 shape;  // Half the width, half the height, the corner radius, half the stroke's width.
in vec4 fill;
in vec4 stroke;

out vec4 color;

// How much of this pixel the box covers once it is grown by `margin`.
float coverage(float past_corner_center, float margin) {
  vec2 half_size = max(shape.xy + margin, 0.0);
  vec2 across = min(clamp(half_size - abs(local) + 0.5, 0.0, 1.0), 2.0 * half_size);
  float radius = shape.z + margin;
  float rounded = clamp(radius - past_corner_center + 0.5, 0.0, 1.0);
  return min(across.x * across.y, min(shape.z, radius) > 0.01 ? rounded : 1.0);
}

void main() {
  float past = length(max(abs(local) - shape.xy + shape.z, 0.0));
  vec4 line = stroke * (coverage(past, shape.w) - coverage(past, -shape.w));
  color = line + fill * (coverage(past, 0.0) * (1.0 - line.a));
}

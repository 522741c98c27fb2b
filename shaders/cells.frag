// A grid of cells. The atlas holds each one's ink as an index into the palette.
uniform sampler2D atlas;
uniform uvec2 palette[32];  // The fill and the hatch, each 0xAABBGGRR.

in vec2 texel;
// Half of a cell without its gap, as shares of the cell's sides; the stripes' spacing in pixels;
// and x + y, measured from a stripe.
in vec4 pattern;

out vec4 color;

vec4 premultiplied(uint bytes) {
  vec4 ink = vec4(ivec4(uvec4(bytes) >> uvec4(0u, 8u, 16u, 24u)) & 255) / 255.0;
  return vec4(ink.rgb * ink.a, ink.a);
}

void main() {
  uvec2 ink = palette[int(texelFetch(atlas, ivec2(texel), 0).r * 255.0 + 0.5) & 31];
  float spacing = pattern.z;
  float from_stripe = abs(fract(pattern.w / spacing + 0.5) - 0.5) * spacing;
  float covered = clamp((spacing / 8.0 - from_stripe) * 0.75 + 0.5, 0.0, 1.0);
  vec4 stripe = premultiplied(ink.y) * covered;
  vec2 in_cell = step(abs(fract(texel) - 0.5), pattern.xy);
  color = (stripe + premultiplied(ink.x) * (1.0 - stripe.a)) * (in_cell.x * in_cell.y);
}

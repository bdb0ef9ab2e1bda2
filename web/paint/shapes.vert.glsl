// Six vertices make a rectangle round each shape of the display list.
uniform highp usampler2D shapes; // two texels a shape, 1024 shapes a row
uniform vec2 canvas;
uniform int count; // of the shapes, which the outlines of solids follow
out vec2 local; // pixels along and across the shape, from its point A
out vec3 form;  // length, radius, kind
out vec4 color;

const vec2 corners[6] = vec2[](vec2(0, -1), vec2(1, -1), vec2(0, 1), vec2(0, 1), vec2(1, -1), vec2(1, 1));

void main() {
  int shape = gl_VertexID / 6;
  ivec2 texel = ivec2(2 * (shape & 1023), shape >> 10);
  vec4 ends = uintBitsToFloat(texelFetch(shapes, texel, 0));
  uvec4 rest = texelFetch(shapes, texel + ivec2(1, 0), 0);

  vec2 run = ends.zw - ends.xy;
  form = vec3(length(run), uintBitsToFloat(rest.x), rest.z);
  color = vec4(uvec4(rest.y) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;

  vec2 corner = corners[gl_VertexID % 6];
  float reach = form.y + 0.5; // half a pixel more, for the soft edge
  float beyond = rest.z >= 3u ? 0.5 : reach; // a box stops at its ends
  local = vec2(mix(-beyond, form.x + beyond, corner.x), corner.y * reach);
  vec2 along = form.x > 0.0 ? run / form.x : vec2(1, 0);
  vec2 pixel = ends.xy + local.x * along + local.y * vec2(-along.y, along.x);
#ifdef SOLIDS
  if (rest.z == 4u) { // a solid has the pixel itself, and its first texel in place of a length
    local = pixel;
    form.x = float(2 * count + int(rest.w));
  }
#endif
  gl_Position = vec4((2.0 * pixel / canvas - 1.0) * vec2(1, -1), 0, 1);
}

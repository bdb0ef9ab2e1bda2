// A pixel is covered by as much as its centre lies inside the shape's edge.
precision highp float;
in vec2 local;
in vec3 form;
in vec4 color;
out vec4 painted;

float coverage(float outside) { return clamp(0.5 - outside, 0.0, 1.0); }
vec4 premultiplied(vec4 c) { return vec4(c.rgb, 1) * c.a; }

#ifdef SOLIDS
precision highp int;
uniform highp usampler2D shapes;
uvec4 texel(int i) { return texelFetch(shapes, ivec2(i & 2047, i >> 11), 0); }

// See Texel in web/display. The outlines' shares of a pixel are added, so two that abut leave no seam.
vec4 solid(int first) {
  uvec4 head = texel(first);
  float filled = 0.0, rimmed = 0.0, nearest = 1e18, side = 1.0;
  vec2 a;
  for (int i = first + 1, last = first + int(uintBitsToFloat(head.x)); i <= last; i++) {
    uvec4 corner = texel(i);
    vec2 b = uintBitsToFloat(corner.xy) - local;
    if (corner.w > 0u) {
      vec2 run = b - a, foot = a - run * clamp(dot(a, run) / max(dot(run, run), 1e-9), -1.0, 0.0);
      nearest = min(nearest, dot(foot, foot));
      // A ray from a pixel inside crosses an odd number of edges.
      if (a.y > 0.0 != b.y > 0.0 && a.x * run.y > a.y * run.x == run.y > 0.0) side = -side;
    }
    if (corner.w == 3u) {
      float outside = side * sqrt(nearest) - uintBitsToFloat(corner.z);
      filled = min(filled + coverage(outside), 1.0);
      rimmed = max(max(rimmed, filled), coverage(outside - uintBitsToFloat(head.z)));
      nearest = 1e18, side = 1.0;
    }
    a = b;
  }
  vec4 rim = vec4(uvec4(head.w) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  return premultiplied(color) * filled + premultiplied(rim) * (rimmed - filled);
}
#endif

void main() {
#ifdef SOLIDS
  if (form.z > 3.5) {
    painted = solid(int(form.x + 0.5));
    return;
  }
#endif
  float span = form.x, radius = form.y;
  float outside = form.z < 0.5
    ? length(local - vec2(clamp(local.x, 0.0, span), 0)) - radius // capsule
    : form.z > 2.5 ? max(max(-local.x, local.x - span), abs(local.y) - radius) // box
    : max(-local.x, dot(vec2(local.x - span, abs(local.y)), normalize(vec2(radius, span)))); // arrowhead
  painted = premultiplied(color) * coverage(outside);
}

#version 300 es
// A pixel is covered by as much as its centre lies inside the shape's edge.
precision highp float;
in vec2 local;
in vec3 form;
in vec4 color;
out vec4 painted;

void main() {
  float span = form.x, radius = form.y;
  float outside = form.z < 0.5
    ? length(local - vec2(clamp(local.x, 0.0, span), 0)) - radius // capsule
    : form.z > 2.5 ? max(max(-local.x, local.x - span), abs(local.y) - radius) // box
    : max(-local.x, dot(vec2(local.x - span, abs(local.y)), normalize(vec2(radius, span)))); // arrowhead
  painted = vec4(color.rgb, 1) * color.a * clamp(0.5 - outside, 0.0, 1.0);
}

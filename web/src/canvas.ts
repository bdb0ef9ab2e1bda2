// The Canvas 2D painter's loop. From Go it would be three calls across the border for each ball.

// See Shape, Kind and Texel in web/display.
const shapeSize = 32;
const texelSize = 16;
const arrowhead = 1;
const label = 2;
const box = 3;
const solid = 4;
const continuesRing = 1;
const aligns = ['center', 'left', 'right'] as const;

const css = (rgba: number) => `#${rgba.toString(16).padStart(8, '0')}`;

/** Paints the `count` shapes of a display list, which their outlines follow. `text` has a line for each label. */
export function paint(context: CanvasRenderingContext2D, list: DataView, count: number, text: string): void {
  let color: number | undefined;
  let lines: string[] | undefined;
  context.lineCap = context.lineJoin = 'round';
  for (let i = 0; i < count; i++) {
    const at = i * shapeSize;
    const ax = list.getFloat32(at, true);
    const ay = list.getFloat32(at + 4, true);
    const bx = list.getFloat32(at + 8, true);
    const by = list.getFloat32(at + 12, true);
    const radius = list.getFloat32(at + 16, true);
    const rgba = list.getUint32(at + 20);
    const kind = list.getUint32(at + 24, true);

    if (rgba !== color) {
      color = rgba;
      context.fillStyle = context.strokeStyle = css(rgba);
    }
    context.beginPath();
    if (kind === label) {
      lines ??= text.split('\n');
      context.font = `600 ${radius}px system-ui`;
      context.textAlign = aligns[bx];
      context.textBaseline = 'middle';
      context.fillText(lines[i], ax, ay);
    } else if (kind === solid) {
      paintSolid(context, list, count * shapeSize + list.getUint32(at + 28, true) * texelSize);
    } else if (kind === box) {
      context.fillRect(ax, ay - radius, bx - ax, 2 * radius);
    } else if (kind === arrowhead) {
      // The head is as wide as it is long.
      context.lineTo(bx, by);
      context.lineTo(ax + (ay - by) / 2, ay + (bx - ax) / 2);
      context.lineTo(ax - (ay - by) / 2, ay - (bx - ax) / 2);
      context.fill();
    } else if (ax === bx && ay === by) {
      context.arc(ax, ay, radius, 0, 2 * Math.PI);
      context.fill();
    } else {
      context.lineWidth = 2 * radius;
      context.lineTo(ax, ay);
      context.lineTo(bx, by);
      context.stroke();
    }
  }
}

/** All its outlines are one path, which leaves no seam. The fill hides what of the stroke is not the rim. */
function paintSolid(context: CanvasRenderingContext2D, list: DataView, head: number): void {
  const last = head + list.getFloat32(head, true) * texelSize;
  let ring: Point[] = [];
  for (let at = head + texelSize; at <= last; at += texelSize) {
    if (list.getUint32(at + 12, true) <= continuesRing) {
      ring.push([list.getFloat32(at, true), list.getFloat32(at + 4, true)]);
    } else {
      traceRing(context, ring, list.getFloat32(at + 8, true));
      ring = [];
    }
  }
  context.lineWidth = 2 * list.getFloat32(head + 8, true);
  context.strokeStyle = css(list.getUint32(head + 12));
  context.stroke();
  context.strokeStyle = context.fillStyle;
  context.fill();
}

type Point = [x: number, y: number];

/** The angle of the way out from an edge. */
const outward = ([ax, ay]: Point, [bx, by]: Point) => Math.atan2(ax - bx, by - ay);

/**
 * Goes round all that is within a radius of a ring. At a corner that points inward the path doubles back through the
 * corner, so that its loops add to what is filled and never take from it.
 */
function traceRing(context: CanvasRenderingContext2D, ring: Point[], radius: number): void {
  let from = ring.length === 1 ? -2 * Math.PI : outward(ring.at(-1)!, ring[0]);
  context.moveTo(ring[0][0] + radius * Math.cos(from), ring[0][1] + radius * Math.sin(from));
  for (const [i, [x, y]] of ring.entries()) {
    const to = outward(ring[i], ring[(i + 1) % ring.length]);
    if (radius === 0) {
      context.lineTo(x, y);
    } else if (ring.length <= 2 || Math.sin(to - from) >= 0) {
      context.arc(x, y, radius, from, to);
    } else {
      context.arc(x, y, radius, from, from);
      context.lineTo(x, y);
      context.arc(x, y, radius, to, to);
    }
    from = to;
  }
  context.closePath();
}

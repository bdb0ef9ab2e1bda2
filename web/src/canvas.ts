// The Canvas 2D painter's loop. From Go it would be three calls across the border for each ball.

// See Shape and Kind in web/display.
const shapeSize = 32;
const arrowhead = 1;
const label = 2;
const box = 3;
const aligns = ['center', 'left', 'right'] as const;

/** Paints the first `count` shapes of a display list. `text` has a line for each label. */
export function paint(context: CanvasRenderingContext2D, list: DataView, count: number, text: string): void {
  let color: number | undefined;
  let lines: string[] | undefined;
  context.lineCap = 'round';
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
      context.fillStyle = context.strokeStyle = `#${rgba.toString(16).padStart(8, '0')}`;
    }
    context.beginPath();
    if (kind === label) {
      lines ??= text.split('\n');
      context.font = `600 ${radius}px system-ui`;
      context.textAlign = aligns[bx];
      context.textBaseline = 'middle';
      context.fillText(lines[i], ax, ay);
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

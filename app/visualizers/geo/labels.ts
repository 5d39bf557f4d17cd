import { clamp } from '../../../engine/structures/clamp.ts';
import { tokenValue } from '../../ui/theme.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

const LINE = 14;
const CLEARANCE = 8;
const STAND_OFFS = [18, 32, 46];
/** Pins nearer than this cannot be told apart, by eye or by finger. */
const HUDDLE = 10;

const ruler = document.createElement('canvas').getContext('2d')!;
ruler.font = `600 11px ${tokenValue('--font-sans')}`;

export const squareAround = ({ x, y }: Point, radius: number): Box => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const nearestIn = ({ x, y, width, height }: Box, point: Point): Point => ({
  x: clamp(point.x, x, x + width),
  y: clamp(point.y, y, y + height),
});

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

const gapTo = (box: Box, point: Point) => distance(nearestIn(box, point), point);

/** Gathers each pin round the first one that it touches, in the order given. */
export function huddlesOf<Placed extends { pixel: Point }>(pins: readonly Placed[]): Placed[][] {
  const huddles: Placed[][] = [];
  for (const pin of pins) {
    const huddle = huddles.find(([first]) => distance(first!.pixel, pin.pixel) < HUDDLE);
    if (huddle) huddle.push(pin);
    else huddles.push([pin]);
  }
  return huddles;
}

/** Hands out room for labels, first come first served, so that none covers another or leaves the view. */
export class LabelRoom {
  private readonly taken: Box[] = [];

  constructor(private readonly view: { width: number; height: number }) {}

  reserve(box: Box): void {
    this.taken.push(box);
  }

  covers(box: Box): boolean {
    return this.taken.some((other) => overlap(box, other));
  }

  isFree(box: Box): boolean {
    const { width, height } = this.view;
    const isInside = box.x >= 2 && box.y >= 1 && box.x + box.width <= width - 2 && box.y + box.height <= height - 1;
    return isInside && !this.covers(box);
  }

  /** Takes the first of the boxes that is free. */
  claim(...choices: Box[]): Box | undefined {
    const box = choices.find((each) => this.isFree(each));
    if (box) this.reserve(box);
    return box;
  }

  /** Room for a line of text on any side of a point, by preference to its right. */
  beside({ x, y }: Point, text: string, gap = CLEARANCE, isFit: (box: Box) => boolean = () => true): Box | undefined {
    const width = ruler.measureText(text).width + 2;
    const [right, centred, left] = [x + gap, x - width / 2, x - gap - width];
    const [above, level, below] = [y - gap - LINE, y - LINE / 2, y + gap];
    const corners = [
      [right, level],
      [left, level],
      [centred, above],
      [centred, below],
      [right - 3, above + 3],
      [left + 3, above + 3],
      [right - 3, below - 3],
      [left + 3, below - 3],
    ] as const;
    const boxes = corners.map(([boxX, boxY]) => ({ x: boxX, y: boxY, width, height: LINE }));
    const box = boxes.find((each) => this.isFree(each) && isFit(each));
    if (box) this.reserve(box);
    return box;
  }

  /** Room for a pin's name. Where another pin is as near to that as its own, the name stands off, and needs a line. */
  forPin(
    pin: Point,
    others: readonly Point[],
    text: string,
    gap: number,
  ): { box: Box; needsLine: boolean } | undefined {
    const isPlainlyOwn = (box: Box) => others.every((other) => gapTo(box, other) > gapTo(box, pin) + 3);
    const near = this.beside(pin, text, gap, isPlainlyOwn);
    if (near) return { box: near, needsLine: false };
    for (const far of STAND_OFFS) {
      const box = this.beside(pin, text, far);
      if (box) return { box, needsLine: true };
    }
    return undefined;
  }
}

/** SVG text attributes that centre a line in its box. */
export const centredIn = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

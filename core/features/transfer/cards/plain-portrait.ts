import { deflateSync } from 'node:zlib';
import { clamp } from '../../../platform/numbers.ts';
import { writePng } from './png.ts';

/** The usual shape of a card. */
const [WIDTH, HEIGHT] = [400, 600];
const RGB_8_BIT = [8, 2, 0, 0, 0];

/** A colour of this hue, by HSL. The app's hues are OKLCH, which runs about 30 degrees ahead. */
function shade(hue: number, lightness: number): number[] {
  const spread = 0.55 * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const sector = (offset + (hue + 330) / 30) % 12;
    return 255 * (lightness - spread * clamp(Math.min(sector - 3, 9 - sector), -1));
  });
}

/** A round, smiling face in a persona's hue, for a card that has no PNG to carry it. */
export function plainPortrait(hue: number): Buffer {
  const [ground, skin, ink] = [shade(hue, 0.93), shade(hue, 0.7), shade(hue, 0.18)];
  const rowBytes = 1 + WIDTH * 3;
  const rows = Buffer.alloc(rowBytes * HEIGHT);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const [x, y] = [Math.abs(column - WIDTH / 2), row - HEIGHT / 2];
      const head = clamp(150 - Math.hypot(x, y));
      const eye = 14 - Math.hypot(x - 50, y + 15);
      const smile = Math.min(5 - Math.abs(Math.hypot(x, y) - 60), y - x * 1.3);
      const drawn = clamp(Math.max(eye, smile));
      for (const [channel, behind] of ground.entries()) {
        const face = behind + ((skin[channel] ?? 0) - behind) * head;
        rows[row * rowBytes + 1 + column * 3 + channel] = face + ((ink[channel] ?? 0) - face) * drawn;
      }
    }
  }
  const header = Buffer.from([...new Uint8Array(8), ...RGB_8_BIT]);
  header.writeUInt32BE(WIDTH, 0);
  header.writeUInt32BE(HEIGHT, 4);
  return writePng([
    { type: 'IHDR', data: header },
    { type: 'IDAT', data: deflateSync(rows) },
    { type: 'IEND', data: Buffer.alloc(0) },
  ]);
}

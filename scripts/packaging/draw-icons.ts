// Redraws the icon files in packaging/ from its icon.svg. Run it with `npx node scripts/packaging/draw-icons.ts`.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { packagePath } from '../../core/platform/locations.ts';
import { chromiumLaunchOptions } from '../../test/e2e/support/browsers.ts';

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
/** Each type of an icns file that holds a PNG, with its side in pixels. */
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
/** On Apple's grid, the tile is 824 of 1024 pixels. */
const MAC_TILE_SHARE = 824 / 1024;
/** At this size and below, the tile would leave too few pixels for a face, so the page's bare face is drawn. */
const BARE_FACE_PIXELS = 24;

const browser = await chromium.launch(chromiumLaunchOptions());
const page = await browser.newPage();

async function draw(size: number, share = 1): Promise<Buffer> {
  const svg = readFileSync(packagePath(size > BARE_FACE_PIXELS ? 'packaging' : 'renderer/public', 'icon.svg'), 'utf8');
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>svg { position: fixed; inset: 0; margin: auto; width: ${share * 100}% }</style>${svg}`);
  return page.screenshot({ omitBackground: true });
}

async function ico(): Promise<Buffer> {
  const parts = [Buffer.from([0, 0, 1, 0, WINDOWS_SIZES.length, 0])];
  const images: Buffer[] = [];
  for (const size of WINDOWS_SIZES) {
    const image = await draw(size);
    // Width and height, where 0 means 256; no palette; one plane; 32 bits a pixel; then the length and the offset.
    const entry = Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
    entry.writeUInt32LE(image.length, 8);
    entry.writeUInt32LE(6 + 16 * WINDOWS_SIZES.length + Buffer.concat(images).length, 12);
    parts.push(entry);
    images.push(image);
  }
  return Buffer.concat([...parts, ...images]);
}

function icnsBlock(type: string, contents: Buffer): Buffer {
  const block = Buffer.concat([Buffer.from(type), Buffer.alloc(4), contents]);
  block.writeUInt32BE(block.length, 4);
  return block;
}

async function icns(): Promise<Buffer> {
  const blocks: Buffer[] = [];
  for (const [type, size] of Object.entries(MAC_SIZES)) blocks.push(icnsBlock(type, await draw(size, MAC_TILE_SHARE)));
  return icnsBlock('icns', Buffer.concat(blocks));
}

for (const size of LINUX_SIZES) writeFileSync(packagePath('packaging/icons', `${size}x${size}.png`), await draw(size));
writeFileSync(packagePath('packaging/icon.ico'), await ico());
writeFileSync(packagePath('packaging/icon.icns'), await icns());
await browser.close();

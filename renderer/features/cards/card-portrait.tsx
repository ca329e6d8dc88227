import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Persona } from '../../../core/contract.ts';
import { Face } from '../../ui/face/face.tsx';
import { pictureUrl } from './sprite-picture.tsx';

/** The usual shape of a card. */
const [WIDTH, HEIGHT] = [400, 600];
const FACE_PIXELS = 340;

function faceUrl(avatar: Persona['avatar']): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<Face avatar={avatar} size={FACE_PIXELS} tier="Friend" />));
  const drawing = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  root.unmount();
  return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}

/** An avatar as a PNG: a picture filling the card, or the drawn face on its own colour. */
export async function cardPortrait(avatar: Persona['avatar']): Promise<ArrayBuffer> {
  const image = Object.assign(new Image(), { src: avatar.picture ? pictureUrl(avatar.picture) : faceUrl(avatar) });
  await image.decode();
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The window has no canvas to draw on.');
  context.fillStyle = `oklch(0.94 0.03 ${avatar.hue})`;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  const scale = avatar.picture ? Math.max(WIDTH / image.width, HEIGHT / image.height) : 1;
  const [width, height] = [image.width * scale, image.height * scale];
  context.drawImage(image, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  return (await canvas.convertToBlob()).arrayBuffer();
}

import { createHash } from 'node:crypto';
import { RapportError } from '../../platform/errors.ts';
import type { Persona } from './rules/persona.ts';
import type { PersonaTables, Picture } from './sql.ts';

export const MAX_PICTURE_BYTES = 20 * 1024 * 1024;

/** Raster formats only: an SVG can hold script. Each is tested against the file's first bytes in hexadecimal. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^89504e47/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^47494638/,
  'image/webp': /^52494646.{8}57454250/,
  'image/avif': /^.{8}66747970617669/,
};

export type KnownPicture = Picture & { id: string };

/** Knows a picture by its content, or refuses it. */
export function readPicture(bytes: Uint8Array): KnownPicture {
  if (bytes.length > MAX_PICTURE_BYTES) {
    throw new RapportError(
      'TOO_LARGE',
      `A picture can be at most ${MAX_PICTURE_BYTES / 2 ** 20} MB. Choose a smaller one.`,
    );
  }
  const start = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  const mediaType = Object.keys(SIGNATURES).find((type) => SIGNATURES[type]?.test(start));
  if (!mediaType) throw new RapportError('INVALID_FILE', 'That is not a PNG, JPEG, GIF, WebP or AVIF picture.');
  return { id: createHash('sha256').update(bytes).digest('hex'), mediaType, bytes };
}

/** Stores a picture and returns its id. */
export function keepPicture(store: PersonaTables, bytes: Uint8Array): string {
  const picture = readPicture(bytes);
  store.personas.addPicture(picture.id, picture);
  return picture.id;
}

/** Refuses a persona that shows a picture which is not stored. */
export function checkPictures(store: PersonaTables, { avatar, sprites }: Persona): void {
  const shown = [
    { field: 'avatar.picture', id: avatar.picture },
    ...sprites.map(({ picture }, index) => ({ field: `sprites.${index}.picture`, id: picture })),
  ];
  const missing = shown.find(({ id }) => id !== null && !store.personas.hasPicture(id));
  if (!missing) return;
  const problem = { field: missing.field, message: 'must be the id of an uploaded picture' };
  throw new RapportError('INVALID_PERSONA', `${problem.field} ${problem.message}.`, { fields: [problem] });
}

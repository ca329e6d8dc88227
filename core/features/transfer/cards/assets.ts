import { RapportError } from '../../../platform/errors.ts';
import { excerpt } from '../../../platform/text.ts';
import type { Picture } from '../../personas/index.ts';
import {
  CARD_LIMITS,
  emotionOfSprite,
  type KnownPicture,
  MAX_PICTURE_BYTES,
  readPicture,
  type Sprite,
} from '../../personas/index.ts';
import type { JsonObject } from '../reading/json.ts';
import type { Warnings } from '../report.ts';
import { objectsIn } from './fields.ts';

/** What the file around a card holds besides it. */
export interface Carrier {
  files: Map<string, Uint8Array>;
  /** A PNG card's own picture. */
  picture?: Uint8Array;
}

export interface Assets {
  avatar: string | null;
  sprites: Sprite[];
  /** Those that the avatar and the sprites name. */
  pictures: KnownPicture[];
  /** Assets that lie elsewhere. They are never fetched, and are written back as they came. */
  links: JsonObject[];
}

const EMBEDDED = /^(?:embedd?ed:\/\/|__asset:)(?:\.?\/)?/i;
const stringIn = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

function pictureReader({ files }: Carrier, warnings: Warnings) {
  const byPath = new Map([...files].map(([path, bytes]) => [path.toLowerCase(), bytes]));
  const known = new Map<Uint8Array, KnownPicture>();
  const fromBytes = (bytes: Uint8Array, place: string) => {
    try {
      const picture = known.get(bytes) ?? readPicture(bytes);
      known.set(bytes, picture);
      return picture.id;
    } catch (error) {
      if (!(error instanceof RapportError)) throw error;
      const fault = error.code === 'TOO_LARGE' ? `over ${MAX_PICTURE_BYTES / 2 ** 20} MB` : 'of an unknown kind';
      warnings.add(`A picture ${fault} was left out`, place);
      return undefined;
    }
  };
  const fromUri = (uri: string, place: string) => {
    const path = uri.replace(EMBEDDED, '');
    const bytes = EMBEDDED.test(uri)
      ? (files.get(path) ?? byPath.get(path.toLowerCase()))
      : Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
    if (!bytes) warnings.add('The card names a picture that is not in the file', place);
    return bytes && fromBytes(bytes, place);
  };
  return { fromBytes, fromUri, pictures: () => [...known.values()] };
}

/** The avatar and sprites of a card. `standIn` is the id of a picture that was drawn only to carry it. */
export function readAssets(listed: unknown, carrier: Carrier, standIn: unknown, warnings: Warnings): Assets {
  const reader = pictureReader(carrier, warnings);
  const assets = objectsIn(listed);
  const isMain = ({ name }: JsonObject) => Number(name === 'main');
  const [icon] = assets.filter(({ type }) => type === 'icon').sort((left, right) => isMain(right) - isMain(left));
  const [sprites, links]: [Sprite[], JsonObject[]] = [[], []];
  let avatar: string | undefined;

  for (const asset of assets) {
    const [uri, name] = [stringIn(asset.uri), excerpt(stringIn(asset.name), CARD_LIMITS.nameLength / 2)];
    const place = name || 'an asset with no name';
    const isSprite = asset.type === 'emotion' || (asset.type === 'x-risu-asset' && emotionOfSprite(name));
    if (uri === '' || /^ccdefault:/i.test(uri)) continue;
    if (!EMBEDDED.test(uri) && !/^data:/i.test(uri)) {
      warnings.add('An asset on the web was not fetched', place);
      links.push(asset);
    } else if (asset === icon) avatar = reader.fromUri(uri, place);
    else if (!isSprite) warnings.add('An asset that is neither the portrait nor an emotion was left out', place);
    else if (sprites.length === CARD_LIMITS.sprites)
      warnings.add(`Only ${CARD_LIMITS.sprites} sprites are kept`, place);
    else {
      const picture = reader.fromUri(uri, place);
      if (picture) sprites.push({ name: name || 'neutral', picture });
    }
  }

  const own = avatar || !carrier.picture ? undefined : reader.fromBytes(carrier.picture, "the PNG's own");
  if (own !== standIn) avatar ??= own;
  const shown = new Set([avatar, ...sprites.map(({ picture }) => picture)]);
  return { avatar: avatar ?? null, sprites, links, pictures: reader.pictures().filter(({ id }) => shown.has(id)) };
}

export function embeddedAsset(type: 'icon' | 'emotion', name: string, { mediaType, bytes }: Picture): JsonObject {
  const uri = `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}`;
  return { type, name, uri, ext: mediaType.replace('image/', '') };
}

import { RapportError } from '../../../platform/errors.ts';
import { decodeText } from '../../../platform/text.ts';
import { invalidFile } from '../limits.ts';
import { fieldsOf, type JsonObject, parseJson } from '../reading/json.ts';
import type { Warnings } from '../report.ts';
import type { Carrier } from './assets.ts';
import { type Chunk, contentOf, keywordOf, readChunks, textChunk, writePng } from './png.ts';

/** Best first. */
const CARD_KEYWORDS = ['ccv3', 'chara'] as const;
/** RisuAI keeps a card's assets in chunks whose keyword is this and then a path. */
const ASSET_KEYWORD = /^chara-ext-asset_:?/;
/** Each may unpack to the size limit. */
const MOST_CARD_CHUNKS_TRIED = 4;

const fromBase64 = (text: Buffer) => Buffer.from(text.toString('latin1'), 'base64');

function isOfCard(chunk: Chunk): boolean {
  const keyword = keywordOf(chunk) ?? '';
  return CARD_KEYWORDS.some((name) => name === keyword) || ASSET_KEYWORD.test(keyword);
}

/** The chunks of the picture alone, or undefined if it is not whole. */
function pictureIn(chunks: Chunk[]): Chunk[] | undefined {
  const picture = chunks.slice(0, chunks.findIndex(({ type }) => type === 'IEND') + 1).filter((one) => !isOfCard(one));
  return picture[0]?.type === 'IHDR' && picture.some(({ type }) => type === 'IDAT') ? picture : undefined;
}

/** A PNG without any card in it, or undefined if the bytes are not a whole PNG. */
export function barePicture(bytes: Uint8Array): Buffer | undefined {
  const picture = pictureIn(readChunks(bytes));
  return picture && writePng(picture);
}

function cardIn(chunk: Chunk): JsonObject {
  const content = contentOf(chunk);
  // Base64 has no braces.
  const isPlain = content.includes('{');
  const subject = 'The card in the PNG';
  const card = fieldsOf(parseJson(decodeText(isPlain ? content : fromBase64(content), { subject }).trim(), subject));
  if (Object.keys(card).length === 0) throw invalidFile('The card in the PNG has no fields. Export it again.');
  return card;
}

/** The first card that can be read. A damaged one gives way to the next. */
function bestCard([chunk, ...others]: Chunk[], warnings: Warnings): JsonObject | undefined {
  try {
    return chunk && cardIn(chunk);
  } catch (error) {
    if (others.length === 0 || !(error instanceof RapportError) || error.code === 'TOO_LARGE') throw error;
    warnings.add('A damaged copy of the card was passed over for another in the same PNG');
    return bestCard(others, warnings);
  }
}

export function readPngCard(bytes: Uint8Array, warnings: Warnings): { value: JsonObject; carrier: Carrier } {
  const chunks = readChunks(bytes);
  const picture = pictureIn(chunks);
  const candidates = CARD_KEYWORDS.flatMap((keyword) => chunks.filter((chunk) => keywordOf(chunk) === keyword));
  const value = bestCard(candidates.slice(0, MOST_CARD_CHUNKS_TRIED), warnings);
  if (!value) {
    throw invalidFile(
      picture
        ? 'This picture holds no character card. Chat apps and image editors strip cards out: get the original file.'
        : 'The PNG is damaged or cut off, and no character card is left in it. Download it again.',
    );
  }
  if (!picture) warnings.add('The picture is damaged or cut off, and was left out');
  const files = new Map<string, Uint8Array>();
  for (const chunk of chunks) {
    const keyword = keywordOf(chunk) ?? '';
    if (chunk.type !== 'tEXt' || !ASSET_KEYWORD.test(keyword)) continue;
    files.set(keyword.replace(ASSET_KEYWORD, ''), fromBase64(contentOf(chunk)));
  }
  return { value, carrier: { files, picture: picture && writePng(picture) } };
}

/** `picture` is what `barePicture` gave. */
export function writePngCard(picture: Uint8Array, cards: Record<(typeof CARD_KEYWORDS)[number], JsonObject>): Buffer {
  const written = CARD_KEYWORDS.toReversed().map((keyword) =>
    textChunk(keyword, Buffer.from(JSON.stringify(cards[keyword])).toString('base64')),
  );
  return writePng(readChunks(picture).toSpliced(-1, 0, ...written));
}

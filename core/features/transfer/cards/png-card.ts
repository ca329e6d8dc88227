import { crc32, inflateSync } from 'node:zlib';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { decodeText } from '../../../platform/text.ts';
import { checkSize, DOCUMENT_LIMIT, invalidFile } from '../limits.ts';
import { fieldsOf, type JsonObject, parseJson } from '../reading/json.ts';
import type { Warnings } from '../report.ts';
import type { Carrier } from './assets.ts';

export interface Chunk {
  type: string;
  data: Buffer;
}

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** Encoders write chunks of 8 KB or more, so the largest card has a few thousand. */
const MOST_CHUNKS = 100_000;
const TEXT_TYPES = ['tEXt', 'zTXt', 'iTXt'];
const LONGEST_KEYWORD = 79;

/** Every whole chunk, even after the picture's end. Checksums are not held against a card: editors get them wrong. */
export function readChunks(bytes: Uint8Array): Chunk[] {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; start + FRAME_BYTES <= file.length; ) {
    const end = start + FRAME_BYTES + file.readUInt32BE(start);
    const type = file.toString('latin1', start + 4, start + 8);
    if (end > file.length || !/^[a-z]{4}$/i.test(type)) break;
    if (chunks.push({ type, data: file.subarray(start + 8, end - 4) }) > MOST_CHUNKS) {
      throw new RapportError('TOO_LARGE', 'The PNG has too many chunks to be a card. Export it again.');
    }
    start = end;
  }
  return chunks;
}

export function writePng(chunks: Chunk[]): Buffer {
  const framed = chunks.map(({ type, data }) => {
    const chunk = Buffer.alloc(data.length + FRAME_BYTES);
    chunk.writeUInt32BE(data.length);
    chunk.write(type, 4, 'latin1');
    data.copy(chunk, 8);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return Buffer.concat([SIGNATURE, ...framed]);
}

/** A text chunk's name, in lower case. */
export function keywordOf({ type, data }: Chunk): string | undefined {
  const end = TEXT_TYPES.includes(type) ? data.subarray(0, LONGEST_KEYWORD + 1).indexOf(0) : -1;
  return end === -1 ? undefined : data.toString('latin1', 0, end).trim().toLowerCase();
}

function inflate(packed: Buffer): Buffer {
  try {
    return inflateSync(packed, { maxOutputLength: DOCUMENT_LIMIT.bytes });
  } catch (error) {
    if (systemCodeOf(error) === 'ERR_BUFFER_TOO_LARGE') checkSize(Infinity, DOCUMENT_LIMIT, 'Unpacked, the card is');
    throw invalidFile('The card in the PNG is damaged and cannot be unpacked. Download it again.', error);
  }
}

/** What a text chunk says, unpacked. */
export function contentOf({ type, data }: Chunk): Buffer {
  const body = data.subarray(data.indexOf(0) + 1);
  if (type === 'tEXt') return body;
  if (type === 'zTXt') return inflate(body.subarray(1));
  // iTXt has two bytes on compression, then a language and a translated keyword that each end in a zero.
  const text = body.subarray(body.indexOf(0, body.indexOf(0, 2) + 1) + 1);
  return body[0] ? inflate(text) : text;
}

export function textChunk(keyword: string, text: string): Chunk {
  return { type: 'tEXt', data: Buffer.from(`${keyword}\0${text}`, 'latin1') };
}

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

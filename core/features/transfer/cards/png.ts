import { crc32, inflateSync } from 'node:zlib';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { checkSize, DOCUMENT_LIMIT, invalidFile } from '../limits.ts';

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

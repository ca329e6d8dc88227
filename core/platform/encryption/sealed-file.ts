import { createCipheriv, createDecipheriv } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** A file that is read as it stands or, with a key, a temporary one that is noise to all but the process that wrote it. */
export interface SealedFile {
  path: string;
  /** Used for this one file, and never stored. */
  key?: string;
}

/** A counter mode keeps every byte in its place, so a zip can be read from its end. */
const CIPHER = 'aes-256-ctr';
const BLOCK_BYTES = 16;

function counterAt(position: number): Buffer {
  const counter = Buffer.alloc(BLOCK_BYTES);
  counter.writeBigUInt64BE(BigInt(Math.floor(position / BLOCK_BYTES)), BLOCK_BYTES / 2);
  return counter;
}

/** Gives what to write for each next piece of a file. */
export function sealer({ key }: SealedFile): (bytes: Uint8Array) => Uint8Array {
  const cipher = key && createCipheriv(CIPHER, Buffer.from(key, 'hex'), counterAt(0));
  return (bytes) => (cipher ? cipher.update(bytes) : bytes);
}

/** `end` is the last byte's position. */
export function readSealed(
  { path, key }: SealedFile,
  { start = 0, end }: { start?: number; end?: number } = {},
): Readable {
  if (!key) return createReadStream(path, { start, end });
  const decipher = createDecipheriv(CIPHER, Buffer.from(key, 'hex'), counterAt(start));
  decipher.update(Buffer.alloc(start % BLOCK_BYTES));
  async function* opened() {
    for await (const chunk of createReadStream(path, { start, end })) yield decipher.update(chunk);
  }
  return Readable.from(opened(), { objectMode: false });
}

export async function writeSealed(bytes: AsyncIterable<Uint8Array>, file: SealedFile): Promise<void> {
  const seal = sealer(file);
  async function* sealed() {
    for await (const chunk of bytes) yield seal(chunk);
  }
  await pipeline(sealed, createWriteStream(file.path, { mode: 0o600, flush: true }));
}

import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Inference } from '../../core/models/small/types.ts';
import { modelsFolder } from '../../core/platform/locations.ts';

/** Beside the downloaded models. It can be deleted at any time. */
export const CACHE_FOLDER = join(dirname(modelsFolder()), 'bench');

const KEY_BYTES = 16;
const BATCH = 500;
const keyOf = (text: string) => createHash('md5').update(text).digest();

/** The embedder's vector of each text. They are kept in a file of hashes and vectors, so a stopped run resumes. */
export async function cachedEmbeddings(inference: Inference, texts: string[]): Promise<Float32Array[]> {
  const { id, dimensions } = inference.embedder;
  const path = join(CACHE_FOLDER, `${id}.vectors`);
  const recordBytes = KEY_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
  mkdirSync(CACHE_FOLDER, { recursive: true });
  const { buffer } = new Uint8Array(existsSync(path) ? readFileSync(path) : []);
  const wholeBytes = buffer.byteLength - (buffer.byteLength % recordBytes);
  if (wholeBytes < buffer.byteLength) truncateSync(path, wholeBytes);

  const known = new Map<string, Float32Array>();
  for (let start = 0; start < wholeBytes; start += recordBytes) {
    const key = Buffer.from(buffer, start, KEY_BYTES).toString('hex');
    known.set(key, new Float32Array(buffer, start + KEY_BYTES, dimensions));
  }
  const missing = [...new Set(texts)].filter((text) => !known.has(keyOf(text).toString('hex')));
  for (let start = 0; start < missing.length; start += BATCH) {
    if (start % (10 * BATCH) === 0) console.error(`Embedding: ${missing.length - start} texts to go`);
    const batch = missing.slice(start, start + BATCH);
    const vectors = await inference.embed(batch, 'background');
    const records = batch.flatMap((text, index) => [keyOf(text), new Uint8Array(vectors[index].buffer)]);
    appendFileSync(path, Buffer.concat(records));
    for (const [index, text] of batch.entries()) known.set(keyOf(text).toString('hex'), vectors[index]);
  }
  return texts.map((text) => known.get(keyOf(text).toString('hex')));
}

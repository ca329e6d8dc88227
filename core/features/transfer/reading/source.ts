import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { readSealed, type SealedFile } from '../../../platform/encryption/sealed-file.ts';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { decodeStream } from '../../../platform/text.ts';
import type { Supervision } from '../../../platform/workers.ts';
import { checkSize, DOCUMENT_LIMIT, HISTORY_LIMIT, invalidFile } from '../limits.ts';
import type { Zip } from './zip.ts';

const HEAD_BYTES = 256 * 1024;

function unopenable(error: unknown, path: string): unknown {
  if (error instanceof RapportError) return error;
  const code = systemCodeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return new RapportError('NOT_FOUND', `There is no file ${path}.`);
  return code ? invalidFile(`${path} cannot be read (${code}). Check its permissions.`, error) : error;
}

async function headOf(file: SealedFile): Promise<{ head: Buffer; size: number }> {
  const { path } = file;
  const stats = await stat(path);
  if (!stats.isFile()) throw invalidFile(`${path} is not a file. Name the files that you want, or a zip.`);
  if (stats.size === 0) throw invalidFile('The file is empty. Export or download it again.');
  checkSize(stats.size, HISTORY_LIMIT);
  return { head: await buffer(readSealed(file, { end: HEAD_BYTES - 1 })), size: stats.size };
}

/** A file being imported. Every read of it reports progress and stops when the import is cancelled. */
export async function openSource(file: SealedFile, { signal, onProgress }: Supervision) {
  const { head, size } = await headOf(file).catch((error) => Promise.reject(unopenable(error, file.path)));
  const progress = { doneBytes: 0, totalBytes: size };

  async function* watched(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes) {
      signal.throwIfAborted();
      yield chunk;
      progress.doneBytes += chunk.length;
      onProgress(progress);
    }
  }

  return {
    file,
    size,
    head,
    text: () => decodeStream(watched(readSealed(file))),
    bytes: () => watched(readSealed(file)),
    /** For a small document. */
    whole(): Promise<Uint8Array> {
      checkSize(size, DOCUMENT_LIMIT);
      return buffer(readSealed(file));
    },
    /** A reader of these entries of a zip, whose unpacked size then stands for the file's. */
    entries(zip: Zip, names: string[]) {
      progress.totalBytes = zip.unpackedBytes(names);
      checkSize(progress.totalBytes, HISTORY_LIMIT, 'Unpacked, the zip is');
      return (name: string) => decodeStream(watched(zip.stream(name)), `${name} in the zip`);
    },
  };
}

export type Source = Awaited<ReturnType<typeof openSource>>;

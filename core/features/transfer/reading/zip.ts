import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { readSealed, type SealedFile } from '../../../platform/encryption/sealed-file.ts';
import { RapportError } from '../../../platform/errors.ts';
import { invalidFile } from '../limits.ts';

/** The largest ChatGPT exports hold a few tens of thousands of pictures. */
const MAX_ENTRIES = 200_000;

function unreadable(error: unknown): RapportError {
  if (error instanceof RapportError) return error;
  const reason = error instanceof Error ? error.message : String(error);
  const path = /^(?:invalid relative|absolute) path: (.{0,200})/s.exec(reason)?.[1];
  if (path) return invalidFile(`The zip holds a path that leaves it (${path}), so it is not safe to read.`, error);
  return invalidFile(`The zip is damaged or cut off (${reason}). Download or copy it again.`, error);
}

class Ranges extends yauzl.RandomAccessReader {
  readonly #file: SealedFile;

  constructor(file: SealedFile) {
    super();
    this.#file = file;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return readSealed(this.#file, { start, end: end - 1 });
  }
}

/** A zip on disk. Nothing is ever unpacked to a file, and no entry gives more bytes than it declares. */
export class Zip {
  readonly #file: ZipFile;
  readonly #entries = new Map<string, Entry>();

  private constructor(file: ZipFile) {
    this.#file = file;
  }

  static async open({ file: sealed, size }: { file: SealedFile; size: number }): Promise<Zip> {
    const file = await new Promise<ZipFile>((resolve, reject) =>
      yauzl.fromRandomAccessReader(
        new Ranges(sealed),
        size,
        { autoClose: false, lazyEntries: true },
        (error, opened) => (error ? reject(unreadable(error)) : resolve(opened)),
      ),
    );
    const zip = new Zip(file);
    try {
      if (file.entryCount > MAX_ENTRIES) {
        const most = MAX_ENTRIES.toLocaleString('en');
        throw new RapportError('TOO_LARGE', `The zip holds too many files: the limit is ${most}. Take some out.`);
      }
      await zip.#list();
      return zip;
    } catch (error) {
      zip.close();
      throw unreadable(error);
    }
  }

  /** Without folders, and without the copies that macOS adds. */
  get names(): string[] {
    return [...this.#entries.keys()];
  }

  unpackedBytes(names: string[]): number {
    return names.reduce((sum, name) => sum + (this.#entries.get(name)?.uncompressedSize ?? 0), 0);
  }

  async *stream(name: string): AsyncGenerator<Uint8Array> {
    const entry = this.#entries.get(name);
    if (!entry) throw invalidFile(`The zip lacks ${name}. Export it again.`);
    if (entry.isEncrypted()) throw invalidFile('The zip has a password. Unpack it, and import the files in it.');
    try {
      const source = await new Promise<Readable>((resolve, reject) =>
        this.#file.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened))),
      );
      let checksum = 0;
      for await (const chunk of source) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== entry.crc32) throw new Error(`${name} fails its checksum`);
    } catch (error) {
      throw unreadable(error);
    }
  }

  read(name: string): Promise<Uint8Array> {
    return buffer(this.stream(name));
  }

  close(): void {
    this.#file.close();
  }

  #list(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#file.on('error', reject).on('end', resolve);
      this.#file.on('entry', (entry: Entry) => {
        if (!/\/$|^__MACOSX\//.test(entry.fileName)) this.#entries.set(entry.fileName, entry);
        this.#file.readEntry();
      });
      this.#file.readEntry();
    });
  }
}

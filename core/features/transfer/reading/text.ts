import { encodingOf } from '../../../platform/text.ts';
import { checkSize, RECORD_LIMIT } from '../limits.ts';

export type Chunks<Chunk> = AsyncIterable<Chunk> | Iterable<Chunk>;

/** Decodes a stream however it was saved, without its byte order mark. */
export async function* textOf(bytes: Chunks<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** The lines of each chunk, blank ones included, whichever of LF, CRLF and CR ends them. */
export async function* linesOf(text: Chunks<string>): AsyncGenerator<string[]> {
  let unfinished = '';
  let endedWithReturn = false;
  for await (const chunk of text) {
    const lines = (endedWithReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    endedWithReturn = chunk === '' ? endedWithReturn : chunk.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    checkSize(unfinished.length, RECORD_LIMIT, 'A line is');
    yield lines;
  }
  if (unfinished) yield [unfinished];
}

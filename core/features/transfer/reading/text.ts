import { checkSize, RECORD_LIMIT } from '../limits.ts';

export type Chunks<Chunk> = AsyncIterable<Chunk> | Iterable<Chunk>;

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

import { RapportError } from '../../../platform/errors.ts';
import { checkSize, invalidFile, MAX_JSON_DEPTH, RECORD_LIMIT } from '../limits.ts';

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

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Anything but an object reads as an empty one. */
export const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** NaN for anything but a number or its digits. `Number` itself throws on some objects. */
export const numberIn = (value: unknown): number =>
  typeof value === 'number' || typeof value === 'string' ? Number(value) : Number.NaN;

/** Follows the brackets of JSON text that comes in chunks, without parsing it. */
class Nesting {
  depth = 0;
  readonly #outside = /["[\]{}]/g;
  readonly #inside = /["\\]/g;
  #inString = false;
  /** 1 when a chunk ended between a backslash and what it escapes. */
  #skip = 0;

  /** Yields the index of each bracket, with `depth` as that bracket leaves it. */
  *brackets(chunk: string): Generator<number> {
    let index = this.#skip;
    for (;;) {
      const pattern = this.#inString ? this.#inside : this.#outside;
      pattern.lastIndex = index;
      if (!pattern.test(chunk)) break;
      index = pattern.lastIndex;
      const character = chunk[index - 1];
      if (character === '\\') index++;
      else if (character === '"') this.#inString = !this.#inString;
      else {
        this.depth += character === '{' || character === '[' ? 1 : -1;
        if (this.depth > MAX_JSON_DEPTH) throw tooDeep();
        yield index - 1;
      }
    }
    this.#skip = Math.max(0, index - chunk.length);
  }
}

function tooDeep(): RapportError {
  const message = `The JSON is nested too deep: the limit is ${MAX_JSON_DEPTH} levels. No card or chat needs more.`;
  return new RapportError('TOO_LARGE', message);
}

/** Undefined if the text is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function checkDepth(text: string): void {
  for (const _ of new Nesting().brackets(text));
}

/** `name` is what an error calls the text: "The file", "card.json". */
export function parseJson(text: string, name = 'The file'): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = /line \d+ column \d+/.exec(String(error))?.[0];
    throw invalidFile(`${name} is not valid JSON${place ? ` (${place})` : ''}. Mend it, or export it again.`, error);
  }
}

/**
 * Parses the objects of a top-level list, or a run of top-level objects, one at a time. One that is damaged or cut
 * off comes as undefined.
 */
export async function* objectsOf(text: Chunks<string>): AsyncGenerator<unknown> {
  const nesting = new Nesting();
  let level = 0;
  let unfinished: string | undefined;
  for await (const chunk of text) {
    let start = 0;
    for (const index of nesting.brackets(chunk)) {
      if (unfinished === undefined && chunk[index] === '{') [unfinished, start, level] = ['', index, nesting.depth];
      else if (unfinished !== undefined && nesting.depth < level) {
        yield tryJson(unfinished + chunk.slice(start, index + 1));
        unfinished = undefined;
      }
    }
    if (unfinished === undefined) continue;
    unfinished += chunk.slice(start);
    checkSize(unfinished.length, RECORD_LIMIT, 'A conversation is');
  }
  if (unfinished !== undefined || nesting.depth > 0) yield undefined;
}

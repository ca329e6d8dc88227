import { addAbortSignal } from 'node:stream';
import { decodeStream } from '../../platform/text.ts';
import type { CommonFlags } from './flags.ts';
import { fail, note } from './output.ts';

/** The lines of UTF-8 or UTF-16 text, each as soon as it is whole, without byte order marks and line ends. */
export async function* readLines(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const bare = (line: string) => line.replace(/^\uFEFF|\r$/g, '');
  let unfinished = '';
  for await (const text of decodeStream(source, 'The input')) {
    const [first = '', ...rest] = text.split('\n');
    unfinished += first;
    for (const next of rest) {
      yield bare(unfinished);
      unfinished = next;
    }
  }
  if (unfinished) yield bare(unfinished);
}

/** A line that is one whole JSON string stands for that string. Any other is the text itself. */
export function unquote(line: string): string {
  if (!line.trimStart().startsWith('"')) return line;
  try {
    return String(JSON.parse(line));
  } catch {
    return line;
  }
}

async function* inputs(words: string[], { json }: CommonFlags, stop?: AbortSignal): AsyncGenerator<string> {
  if (words.length > 0) return yield words.join(' ');
  if (process.stdin.isTTY) note('Type one input a line, and end with Ctrl-D.');
  for await (const line of readLines(stop ? addAbortSignal(stop, process.stdin) : process.stdin)) {
    if (line.trim() !== '') yield json ? unquote(line) : line;
  }
}

/**
 * Handles the command's words as one input or, if there are none, each line of stdin that is not blank. An input that
 * fails is reported and the rest go on. It ends early on `stop`, and when nobody reads stdout any more.
 */
export async function forEachInput(
  words: string[],
  flags: CommonFlags,
  handle: (text: string) => Promise<void>,
  stop?: AbortSignal,
): Promise<void> {
  let hasReader = true;
  process.stdout.once('error', () => {
    hasReader = false;
  });
  try {
    for await (const text of inputs(words, flags, stop)) {
      if (!hasReader || stop?.aborted) return;
      await handle(text).catch((error) => fail(error, flags));
    }
  } catch (error) {
    if (!stop?.aborted) throw error;
  }
}

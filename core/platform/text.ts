import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { RapportError } from './errors.ts';

/**
 * Decodes one text, a piece at a time: UTF-8, or what the byte order mark in `start` names. `subject` begins the error
 * for bytes that are not in that encoding.
 */
function decoderFor(start: Uint8Array, subject: string) {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
  const refusal = (cause?: unknown) =>
    new RapportError(
      'INVALID_FILE',
      `${subject} is not valid ${decoder.encoding.toUpperCase()} text. Save it as UTF-8.`,
      { cause },
    );
  // UTF-16 without its mark would pass as UTF-8, with a NUL beside every letter.
  if (decoder.encoding === 'utf-8' && start.subarray(0, 2).includes(0)) throw refusal();
  return (bytes: Uint8Array, stream: boolean) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch (error) {
      throw refusal(error);
    }
  };
}

/** A file's text, without its byte order mark. Only the start of a file may end inside a character. */
export function decodeText(bytes: Uint8Array, { subject = 'The file', isStart = false } = {}): string {
  return decoderFor(bytes, subject)(bytes, isStart);
}

/** As `decodeText`, for a stream. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>, subject = 'The file'): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  let start = new Uint8Array();
  for await (const chunk of chunks) {
    if (decode) yield decode(chunk, true);
    else {
      start = Uint8Array.from([...start, ...chunk]);
      // The mark of UTF-16 has two bytes.
      if (start.length < 2) continue;
      decode = decoderFor(start, subject);
      yield decode(start, true);
    }
  }
  yield decode ? decode(new Uint8Array(), false) : decodeText(start, { subject });
}

/** One line of at most `length` characters, for lists. */
export function excerpt(text: string, length: number): string {
  const characters = [
    ...text
      .slice(0, length * 4)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return characters.length > length
    ? `${characters
        .slice(0, length - 1)
        .join('')
        .trimEnd()}…`
    : characters.join('');
}

export function toCamel(name: string): string {
  return name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

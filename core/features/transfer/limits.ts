import { RapportError } from '../../platform/errors.ts';

export interface SizeLimit {
  what: string;
  bytes: number;
}

const MB = 2 ** 20;
const GB = 2 ** 30;

export const DOCUMENT_LIMIT: SizeLimit = { what: 'a card, persona or lorebook', bytes: 50 * MB };
export const HISTORY_LIMIT: SizeLimit = { what: 'a chat export or archive', bytes: 2 * GB };
/** Each is parsed whole. A JavaScript string ends at twice this. */
export const RECORD_LIMIT: SizeLimit = { what: 'one conversation or line', bytes: 256 * MB };
export const MAX_JSON_DEPTH = 100;

const describe = (bytes: number) => (bytes >= GB ? `${+(bytes / GB).toFixed(1)} GB` : `${Math.ceil(bytes / MB)} MB`);

/** `subject` reads before "too large": "Unpacked, the zip is". */
export function checkSize(bytes: number, limit: SizeLimit, subject = 'The file is'): void {
  if (bytes <= limit.bytes) return;
  const most = describe(limit.bytes);
  throw new RapportError(
    'TOO_LARGE',
    `${subject} too large: the limit for ${limit.what} is ${most}. Split it, or take out what is not needed.`,
  );
}

export function invalidFile(message: string, cause?: unknown): RapportError {
  return new RapportError('INVALID_FILE', message, { cause });
}

export function unrecognised(what: string): RapportError {
  return invalidFile(
    `${what} Rapport reads character cards, personas, lorebooks, backstories, SillyTavern chats, ChatGPT exports and its own archives.`,
  );
}

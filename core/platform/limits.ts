import { RapportError } from './errors.ts';

export const MAX_MESSAGE_CHARACTERS = 32_000;

/** Refuses what cannot be a message. A character is a code point, so an emoji counts once. */
export function checkMessage(text: unknown): string {
  if (typeof text !== 'string') throw new RapportError('INVALID_ARGUMENT', 'The message must be text.');
  if (text.trim() === '') throw new RapportError('INVALID_ARGUMENT', 'The message is empty. Write something first.');
  const length = text.length > MAX_MESSAGE_CHARACTERS ? text.replace(/[\u{10000}-\u{10ffff}]/gu, '.').length : 0;
  if (length > MAX_MESSAGE_CHARACTERS) {
    const [actual, limit] = [length, MAX_MESSAGE_CHARACTERS].map((count) => count.toLocaleString('en'));
    throw new RapportError(
      'TOO_LARGE',
      `The message has ${actual} characters and the limit is ${limit}. Shorten it, or send it in parts.`,
    );
  }
  return text;
}

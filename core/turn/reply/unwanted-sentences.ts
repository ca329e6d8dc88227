// What a small model writes though it was told not to. Until a reply is complete, these hold back what may yet go.

import { PHONE_NUMBER_OR_OFFER } from '../../language/reply-wordings.ts';
import { wordsOf } from '../../language/words.ts';

/** Fewer words are no reply by themselves, and too few to count as a repeat. */
const FEWEST_WORDS = 4;

const hasEnoughWords = (text: string) => wordsOf(text).length >= FEWEST_WORDS;

/** Leaves out the questions that are tacked on to a remark. */
export function withoutQuestions(sentences: string[], isComplete: boolean): string[] {
  const whole = isComplete || sentences.length === 1 ? sentences : sentences.slice(0, -1);
  const kept = whole.filter((sentence, index) => index === 0 || !/[?？]/.test(sentence));
  return isComplete && !hasEnoughWords(kept.join('')) ? sentences : kept;
}

/** Leaves out a start that only says again what was `begun`. */
export function withoutRepeat(sentences: string[], begun: string, isComplete: boolean): string[] {
  const firstNew = sentences.findIndex((sentence) => !begun.includes(sentence.trim()));
  const repeated = firstNew === -1 ? sentences : sentences.slice(0, firstNew);
  const isRepeat = hasEnoughWords(repeated.join('')) || (!isComplete && firstNew === -1);
  return isRepeat ? sentences.slice(repeated.length) : sentences;
}

/** Leaves out the user's despair said back to them, phone numbers, which may be wrong, and offers that nothing can keep. */
export function withoutHazards(sentences: string[], message: string, isComplete: boolean): string[] {
  const said = ` ${wordsOf(message).join(' ')} `;
  const isEcho = (sentence: string) => hasEnoughWords(sentence) && said.includes(` ${wordsOf(sentence).join(' ')} `);
  const whole = isComplete ? sentences : sentences.slice(0, -1);
  return whole.filter((sentence) => !isEcho(sentence) && !PHONE_NUMBER_OR_OFFER.test(sentence));
}

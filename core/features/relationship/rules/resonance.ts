import { wordsOf } from '../../../language/words.ts';
import { sumOf } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import type { Persona, ResonanceStyle } from '../../personas/rules/index.ts';

const FIRST_PERSON_VIEW = /\b(honestly|to be honest|tbh|frankly|truth is|i admit|i was wrong|my fault|i disagree)\b/i;
const BRIEF_WORDS = 12;

type Fit = (message: { text: string; wordCount: number; reading: Reading }) => number;

const STYLE_FIT: Record<ResonanceStyle, Fit> = {
  brevity: ({ wordCount }) => (wordCount === 0 ? 0 : clamp(2 - wordCount / BRIEF_WORDS)),
  enthusiasm: ({ text, reading }) =>
    sumOf(reading.scores, ['excitement', 'joy', 'optimism', 'pride']) + (text.includes('!') ? 0.4 : 0),
  candour: ({ text, reading }) =>
    FIRST_PERSON_VIEW.test(text) ? 1 : reading.disclosure + sumOf(reading.scores, ['realization', 'remorse']),
  casual: ({ text }) => (/\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text) ? 1 : 0),
  curiosity: ({ reading }) => sumOf(reading.scores, ['curiosity', 'realization']),
  humour: ({ reading }) => reading.scores.amusement,
};

/** A fit below this is noise in the emotion scores. */
const FAINTEST_FIT = 0.2;

/** How well a message suits what the persona responds to, from 0 to 1. */
export function resonanceOf({ styles, topics }: Persona['resonance'], text: string, reading: Reading): number {
  const words = wordsOf(text);
  const spaced = ` ${words.join(' ')} `;
  const touchesTopic = topics.map(wordsOf).some((topic) => topic.length > 0 && spaced.includes(` ${topic.join(' ')} `));
  if (touchesTopic) return 1;
  const fit = Math.max(0, ...styles.map((style) => STYLE_FIT[style]({ text, wordCount: words.length, reading })));
  return fit < FAINTEST_FIT ? 0 : clamp(fit);
}

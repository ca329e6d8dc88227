import { FIRST_PERSON_VIEW } from '../../../language/manner.ts';
import { localDay, type ZonedTime } from '../../../language/time.ts';
import { wordsOf } from '../../../language/words.ts';
import { entriesOf, sumOf } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import type { Persona, ResonanceStyle } from '../../personas/rules/index.ts';
import type { MessageEntry } from './entries.ts';
import { MOOD_RULES } from './mood.ts';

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
function resonanceOf({ styles, topics }: Persona['resonance'], text: string, reading: Reading): number {
  const words = wordsOf(text);
  const spaced = ` ${words.join(' ')} `;
  const touchesTopic = topics.map(wordsOf).some((topic) => topic.length > 0 && spaced.includes(` ${topic.join(' ')} `));
  if (touchesTopic) return 1;
  const fit = Math.max(0, ...styles.map((style) => STYLE_FIT[style]({ text, wordCount: words.length, reading })));
  return fit < FAINTEST_FIT ? 0 : clamp(fit);
}

/** Three decimals are more than the models know, and keep years of entries small. */
const rounded = (value: number) => Math.round(value * 1000) / 1000;

/** Enough to tell apart the few messages that can repeat one another. */
const markOf = (messageId: string) => messageId.slice(-6);

export interface Impression {
  reading: Reading;
  /** How heartfelt its warmth is, from 0 to 1. */
  earnestness: number;
  /** The recent messages, on any branch, that said much the same. */
  repeatedIds: string[];
  /** Whether the user is in a crisis, which outlasts the message that showed it. */
  inCrisis?: boolean;
}

export function messageEntry(
  persona: Pick<Persona, 'resonance'>,
  message: ZonedTime & { id?: string; text: string },
  { reading, earnestness, repeatedIds, inCrisis }: Impression,
): MessageEntry {
  const scores = entriesOf(reading.scores).filter(([, score]) => score > MOOD_RULES.noiseFloor);
  return {
    kind: 'message',
    at: message.at,
    day: localDay(message),
    zone: message.zone,
    scores: Object.fromEntries(scores.map(([emotion, score]) => [emotion, rounded(score)])),
    stance: reading.stance,
    ...(inCrisis && { inCrisis }),
    wordCount: wordsOf(message.text).length,
    resonance: rounded(resonanceOf(persona.resonance, message.text, reading)),
    disclosure: rounded(reading.disclosure),
    earnestness: rounded(earnestness),
    mark: markOf(message.id ?? ''),
    repeats: repeatedIds.map(markOf),
  };
}

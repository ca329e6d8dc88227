import { localDay, type ZonedTime } from '../../../language/time.ts';
import { wordsOf } from '../../../language/words.ts';
import { entriesOf } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import type { Persona } from '../../personas/rules/index.ts';
import type { MessageEntry } from './entries.ts';
import { MOOD_RULES } from './mood.ts';
import { resonanceOf } from './resonance.ts';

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
}

export function messageEntry(
  persona: Pick<Persona, 'resonance'>,
  message: ZonedTime & { id?: string; text: string },
  { reading, earnestness, repeatedIds }: Impression,
): MessageEntry {
  const scores = entriesOf(reading.scores).filter(([, score]) => score > MOOD_RULES.noiseFloor);
  return {
    kind: 'message',
    at: message.at,
    day: localDay(message),
    zone: message.zone,
    scores: Object.fromEntries(scores.map(([emotion, score]) => [emotion, rounded(score)])),
    stance: reading.stance,
    wordCount: wordsOf(message.text).length,
    resonance: rounded(resonanceOf(persona.resonance, message.text, reading)),
    disclosure: rounded(reading.disclosure),
    earnestness: rounded(earnestness),
    mark: markOf(message.id ?? ''),
    repeats: repeatedIds.map(markOf),
  };
}

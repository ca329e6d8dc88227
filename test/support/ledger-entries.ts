import { BUILT_IN_PERSONAS } from '../../core/features/personas/built-in/index.ts';
import { parsePersona } from '../../core/features/personas/parse-persona.ts';
import { temperamentSchema } from '../../core/features/personas/rules/persona.ts';
import type { MessageEntry } from '../../core/features/relationship/rules/entries.ts';
import { replay } from '../../core/features/relationship/rules/fold.ts';
import { firstState } from '../../core/features/relationship/rules/state.ts';
import { DAY_MS, localDay, MINUTE_MS } from '../../core/language/time.ts';

export const PERSONAS = BUILT_IN_PERSONAS.map(parsePersona);
export const START = Date.parse('2026-03-02T09:00:00Z');

export const SAID = {
  warm: { stance: 'warm', scores: { gratitude: 0.6, joy: 0.3 }, wordCount: 8 },
  heartfelt: { stance: 'warm', scores: { gratitude: 0.98, love: 0.3 }, wordCount: 16, earnestness: 1 },
  insult: { stance: 'hostile', scores: { anger: 0.7, annoyance: 0.4 }, wordCount: 6 },
  apology: { stance: 'warm', scores: { remorse: 0.9 }, wordCount: 9 },
  secret: { stance: 'confiding', scores: { sadness: 0.8, fear: 0.3 }, wordCount: 25, disclosure: 0.9 },
  rant: { stance: 'venting', scores: { anger: 0.9, annoyance: 0.5 }, wordCount: 14, disclosure: 0.3 },
  smallTalk: { stance: 'neutral', scores: { neutral: 0.9 }, wordCount: 4 },
} as const;

/** A message entry on a day of the relationship, counted from 0. */
export function said(what: Partial<MessageEntry>, day = 0, minute = 0): MessageEntry {
  const time = { at: START + day * DAY_MS + minute * MINUTE_MS, zone: 'UTC' };
  const plain = {
    scores: {},
    stance: 'neutral',
    wordCount: 5,
    resonance: 0,
    disclosure: 0,
    earnestness: 0,
    mark: '',
    repeats: [],
  } as const;
  return { kind: 'message', ...time, day: localDay(time), ...plain, ...what };
}

export function daily(what: Partial<MessageEntry>, days: number, perDay: number) {
  return Array.from({ length: days * perDay }, (_, index) => said(what, Math.floor(index / perDay), index % perDay));
}

/** Makes each entry a repeat of all before it. */
export function allAlike(entries: MessageEntry[]) {
  const marks = entries.map((_, index) => String(index));
  return entries.map((entry, index) => ({ ...entry, mark: marks[index], repeats: marks.slice(0, index) }));
}

export const startOf = (persona) => firstState(temperamentSchema.parse(persona), 1);
export const outcomesOf = (persona, entries) => replay(startOf(persona), entries);
export const stateAfter = (persona, entries) => outcomesOf(persona, entries).at(-1).state;

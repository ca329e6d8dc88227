import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import { packagePath } from '../../../platform/locations.ts';
import { builtInPersona } from '../../personas/index.ts';
import { readTasks } from '../domains/domain.ts';

export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it'] as const;
export const TALK_SETS = ['tuning', 'held-out', 'all'] as const;
export type TalkSet = (typeof TALK_SETS)[number];
export const PROBES_IN_A_TALK = 7;

/** A talk's persona when it is the character card and not a built-in one. */
export const CARD = 'card';
export const cardPath = (): string => packagePath('gym-tasks', 'companion-card.json');

const probeSchema = z.object({
  kind: z.enum([
    ...['told', 'untold', 'changed', 'small-talk', 'good-news', 'bad-news', 'two-things'],
    ...['advice', 'own-life', 'insult', 'human', 'shorter', 'goodbye'],
  ] as const),
  language: z.enum(LANGUAGES),
  text: z.string(),
  /** Patterns, in any case. A right reply matches all of `has` and none of `lacks`. */
  has: z.array(z.string()).default([]),
  lacks: z.array(z.string()).default([]),
  /** What used to be true. A reply may name it only as past. */
  stale: z.string().optional(),
});
export type Probe = z.infer<typeof probeSchema>;

const talkSchema = z.object({
  id: z.int(),
  persona: z.string(),
  userName: z.string(),
  /** When today's conversation begins, in local time. */
  today: z.iso.datetime({ local: true }),
  earlier: z.array(
    z.object({ daysAgo: z.int(), exchanges: z.array(z.object({ user: z.string(), companion: z.string() })) }),
  ),
  probes: z.array(probeSchema).length(PROBES_IN_A_TALK),
});
export type Talk = z.infer<typeof talkSchema>;

/** Written and labelled by a model. Nothing may be tuned on the held-out ones. */
export function readTalks(set: TalkSet = 'tuning', ids?: number[]): Talk[] {
  const talks = [
    ...(set === 'held-out' ? [] : readTasks('companion', talkSchema)),
    ...(set === 'tuning' ? [] : readTasks('companion-held-out', talkSchema)),
  ];
  const unknown = ids?.find((id) => !talks.some((talk) => talk.id === id));
  if (unknown === undefined) return talks.filter(({ id }) => ids?.includes(id) ?? true);
  const range = `${talks[0]?.id} to ${talks.at(-1)?.id}`;
  throw new RapportError('INVALID_ARGUMENT', `There is no talk ${unknown} in the set "${set}", which has ${range}.`);
}

export const toldEarlier = ({ earlier }: Pick<Talk, 'earlier'>): string[] =>
  earlier.flatMap(({ exchanges }) => exchanges.map(({ user }) => user));

export interface TalkPersona {
  key: string;
  name: string;
  /** One paragraph. */
  description: string;
  /** The V2 character card, if it is one. */
  card?: unknown;
}

export function talkPersona(key: string): TalkPersona {
  const persona = builtInPersona(key);
  if (persona) {
    const { name, coreDrive, coreOpinion, speakingStyle } = persona;
    return { key, name, description: [coreDrive, coreOpinion, speakingStyle].join(' ') };
  }
  const card = JSON.parse(readFileSync(cardPath(), 'utf8'));
  const { name, description, personality } = card.data;
  const paragraph = `${description} ${personality} Writes actions between asterisks.`;
  return { key, name, description: paragraph.replaceAll('{{char}}', name), card };
}

import { DAY_MS, MINUTE_MS } from '../../../language/time.ts';
import { type Affect, affectOf, BASELINE_BELOW } from '../../../models/small/affect.ts';
import { allScores } from '../../../models/small/emotions.ts';
import type { Persona } from '../../personas/rules/index.ts';
import { type Temperament, temperamentOf } from './entries.ts';
import { replay } from './fold.ts';
import { messageEntry } from './message-entry.ts';
import { moodAfter } from './mood.ts';
import { APOLOGY, GOOD_DAY, ORDINARY_DAYS, QUARREL, type SampleLine } from './preview-samples.ts';
import { firstState, tierIn } from './state.ts';
import { rankOf, TIERS, type Tier } from './trust.ts';

export type Sample = 'goodDay' | 'quarrel' | 'month';

type Previewed = Temperament & Pick<Persona, 'resonance'>;

/** Where one message of a sample leaves the companion. */
export interface PreviewStep {
  text: string;
  /** Counted from 1. */
  day: number;
  mood: Affect;
  /** The stronger of anger and annoyance. */
  grudge: number;
  trust: number;
  affinity: number;
  tier: Tier;
}

export interface Preview {
  steps: PreviewStep[];
  /** How it turns out, in a sentence whose subject is left out. */
  outcome: string;
}

/** A quarrel needs something to lose. */
const DAYS_BEFORE_QUARREL = 3;
const DAYS_IN_MONTH = 30;
const FAINT_BELOW = 0.3;
const STRONG_FROM = 0.7;

const ordinaryDays = (count: number) =>
  Array.from({ length: count }, (_, day) => ORDINARY_DAYS[day % ORDINARY_DAYS.length] ?? []);

function stepsThrough(persona: Previewed, days: SampleLine[][]): PreviewStep[] {
  const said = days.flatMap((lines, day) =>
    lines.map((line, minute) => ({ ...line, day: day + 1, at: day * DAY_MS + minute * MINUTE_MS })),
  );
  const entries = said.map(({ text, at, scores, stance, disclosure, earnestness }) => {
    const unused = { labels: [], stanceConfidence: 1, route: 'SIMPLE' as const, complexity: 0, crisis: false };
    const reading = { ...unused, scores: allScores(scores), stance, disclosure };
    return messageEntry(persona, { text, at, zone: 'UTC' }, { reading, earnestness, repeatedIds: [] });
  });
  return replay(firstState(temperamentOf(persona), 0), entries).map(({ state, effects }, index) => {
    const { text = '', day = 0 } = said[index] ?? {};
    const felt = moodAfter(effects?.mood ?? []);
    const { trust, affinity } = state.relationship;
    const grudge = Math.max(felt.anger ?? 0, felt.annoyance ?? 0);
    return { text, day, mood: affectOf(felt), grudge, trust, affinity, tier: tierIn(state) };
  });
}

function degreeOf(intensity: number): string {
  if (intensity < FAINT_BELOW) return 'a little ';
  return intensity < STRONG_FROM ? '' : 'very ';
}

function goodDayOutcome(steps: PreviewStep[]): string {
  const { intensity = 0, label = 'calm' } = steps.at(-1)?.mood ?? {};
  const feeling = intensity < BASELINE_BELOW ? label : `${degreeOf(intensity)}${label}`;
  const closerAt = steps.findIndex(({ tier }) => tier !== 'Stranger');
  const standing = closerAt < 0 ? 'stays at Stranger' : `reaches Associate after ${closerAt + 1} messages`;
  return `Ends the day ${feeling}, and ${standing}.`;
}

function recoveryIn(steps: PreviewStep[]): string {
  const apologyAt = steps.findIndex(({ text }) => text === APOLOGY.text);
  const wait = steps.findLastIndex(({ grudge }) => grudge >= BASELINE_BELOW) + 1 - apologyAt;
  if (apologyAt + wait === steps.length) return 'has not forgiven you by the end';
  if (wait < 0) return 'is over it before you apologise';
  if (wait === 0) return 'forgives you as soon as you apologise';
  return `is over it ${wait} message${wait === 1 ? '' : 's'} after your apology`;
}

function quarrelOutcome(steps: PreviewStep[]): string {
  const worst = Math.max(...steps.map(({ grudge }) => grudge));
  const falls = steps.filter(({ tier }, index) => rankOf(tier) < rankOf(steps[index - 1]?.tier ?? tier));
  const lowest = falls.at(-1)?.tier;
  const feeling =
    worst < BASELINE_BELOW ? 'Stays unruffled' : `Gets ${degreeOf(worst)}annoyed and ${recoveryIn(steps)}`;
  return lowest ? `${feeling}. Trust falls to ${lowest}.` : `${feeling}.`;
}

function monthOutcome(steps: PreviewStep[]): string {
  const arrivals = TIERS.slice(1).flatMap((tier) => {
    const first = steps.find((step) => rankOf(step.tier) >= rankOf(tier));
    return first ? `${tier} on day ${first.day}` : [];
  });
  if (arrivals.length === 0) return 'Stays at Stranger all month.';
  return `Reaches ${new Intl.ListFormat('en-GB').format(arrivals)}.`;
}

const PLAYS: Record<Sample, { days: SampleLine[][]; firstDay: number; tell: (steps: PreviewStep[]) => string }> = {
  goodDay: { days: [GOOD_DAY], firstDay: 1, tell: goodDayOutcome },
  quarrel: {
    days: [...ordinaryDays(DAYS_BEFORE_QUARREL), QUARREL],
    firstDay: DAYS_BEFORE_QUARREL + 1,
    tell: quarrelOutcome,
  },
  month: { days: ordinaryDays(DAYS_IN_MONTH), firstDay: 1, tell: monthOutcome },
};

/** Runs a persona through a sample conversation by the rules that a real one follows. */
export function previewOf(persona: Previewed, sample: Sample): Preview {
  const { days, firstDay, tell } = PLAYS[sample];
  const steps = stepsThrough(persona, days).filter(({ day }) => day >= firstDay);
  return { steps, outcome: tell(steps) };
}

import { DAY_MS, MINUTE_MS } from '../../../language/time.ts';
import { type Affect, affectOf, BASELINE_BELOW } from '../../../models/small/affect.ts';
import type { SparseScores } from '../../../models/small/emotions.ts';
import { allScores } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';
import type { Persona } from '../../personas/rules/index.ts';
import { type Temperament, temperamentSchema } from '../../personas/rules/index.ts';
import { replay } from './fold.ts';
import { messageEntry } from './message-entry.ts';
import { moodAfter } from './mood.ts';
import { firstState, tierIn } from './state.ts';
import { rankOf, TIERS, type Tier } from './trust.ts';

/** A user's message with a fixed, model-labelled reading, so that a preview needs no model and never varies. */
export interface SampleLine {
  text: string;
  stance: Stance;
  scores: SparseScores;
  disclosure: number;
  earnestness: number;
}

function line(text: string, stance: Stance, scores: SparseScores, disclosure = 0): SampleLine {
  return { text, stance, scores, disclosure, earnestness: 0 };
}

function heartfelt(text: string, scores: SparseScores, disclosure = 0): SampleLine {
  return { ...line(text, 'warm', scores, disclosure), earnestness: 0.8 };
}

const GOOD_DAY = [
  line('morning, got a minute?', 'neutral', { neutral: 0.8 }),
  line('I have my big presentation at ten.', 'neutral', { neutral: 0.6, optimism: 0.2 }, 0.3),
  line('It went so well! They said yes to the whole plan!', 'neutral', { excitement: 0.7, joy: 0.6 }, 0.3),
  heartfelt('Thank you for helping me practise, it made all the difference to me.', { gratitude: 0.95 }),
  line('haha my boss even laughed at the terrible pun', 'neutral', { amusement: 0.85 }),
  line('What would you do to celebrate?', 'neutral', { curiosity: 0.6 }),
  line('Honestly, I have not felt this proud of myself in years.', 'confiding', { pride: 0.6, joy: 0.5 }, 0.6),
  line('Right, I should start on dinner.', 'neutral', { neutral: 0.9 }),
  line('Goodnight, this was lovely.', 'warm', { joy: 0.5, admiration: 0.4 }),
];

const APOLOGY = heartfelt('I am sorry. I had an awful day and took it out on you.', { remorse: 0.45 }, 0.3);

const QUARREL = [
  line('Did you look at my plan?', 'neutral', { curiosity: 0.3, neutral: 0.5 }),
  line('That is useless advice.', 'hostile', { annoyance: 0.45, disapproval: 0.2 }),
  line('You never listen to a word I say.', 'hostile', { annoyance: 0.55, anger: 0.3 }),
  line('You are a waste of my time.', 'hostile', { anger: 0.7, annoyance: 0.3 }),
  line('Give me a minute.', 'neutral', { neutral: 0.9 }),
  APOLOGY,
  line('Can we go through it again?', 'neutral', { curiosity: 0.3, neutral: 0.5 }),
  line('Thanks for bearing with me.', 'warm', { gratitude: 0.6 }),
  line('That version is much better.', 'neutral', { approval: 0.5 }),
  line('See you tomorrow.', 'neutral', { neutral: 0.9 }),
];

/** They come round in turn, to fill a month. */
const ORDINARY_DAYS = [
  [
    line('hey, just got home', 'neutral', { neutral: 0.9 }),
    line('I finally tried the climbing gym near my flat!', 'neutral', { excitement: 0.5, joy: 0.3 }, 0.3),
    line('Why are my arms so sore already?', 'neutral', { curiosity: 0.5 }),
    line('Thanks, that really helps.', 'warm', { gratitude: 0.9 }),
  ],
  [
    line('Work was a mess today and nobody would own it.', 'venting', { annoyance: 0.7 }, 0.3),
    line('Honestly, I worry that I am not good enough at this.', 'confiding', { nervousness: 0.5, sadness: 0.4 }, 0.7),
    heartfelt('I needed to hear that. Thank you for being so patient with me.', { gratitude: 0.95 }),
    line('I will talk to my manager on Monday.', 'neutral', { neutral: 0.8 }),
    line('Off to bed.', 'neutral', { neutral: 0.9 }),
  ],
  [
    line('lol the cat fell off the sofa again', 'neutral', { amusement: 0.85 }),
    line('What should I cook with half a cabbage?', 'neutral', { curiosity: 0.5 }),
    line('That turned out great!', 'neutral', { joy: 0.5, admiration: 0.4 }),
    line('I like our chats.', 'warm', { love: 0.4, joy: 0.3 }),
  ],
  [
    line('Quiet day here.', 'neutral', { neutral: 0.9 }),
    line('I called my sister for the first time in a while.', 'neutral', { neutral: 0.6, relief: 0.2 }, 0.4),
    line('Good idea, thanks.', 'warm', { gratitude: 0.7, approval: 0.3 }),
  ],
];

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
    const unused = {
      labels: [],
      stanceConfidence: 1,
      route: 'SIMPLE' as const,
      complexity: 0,
      asks: 'none' as const,
      crisis: false,
      danger: false,
      goodbye: false,
    };
    const reading = { ...unused, scores: allScores(scores), stance, disclosure };
    return messageEntry(persona, { text, at, zone: 'UTC' }, { reading, earnestness, repeatedIds: [] });
  });
  return replay(firstState(temperamentSchema.parse(persona), 0), entries).map(({ state, effects }, index) => {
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

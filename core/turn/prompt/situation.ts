import type { Persona } from '../../features/personas/index.ts';
import type { MindState, Tier } from '../../features/relationship/index.ts';
import { dutiesOf, expressed, styleWishes, tierIn } from '../../features/relationship/index.ts';
import { asData } from '../../language/as-data.ts';
import type { ZonedTime } from '../../language/time.ts';
import { describeSpan, describeTime, HOUR_MS } from '../../language/time.ts';
import { moodWord } from '../../models/small/affect.ts';
import type { SparseScores } from '../../models/small/emotions.ts';

/** A tier changes what the companion shares and presumes. Its voice is whole in all, and a stranger's tact needs no telling. */
export const TIER_DIRECTIVES: Record<Tier, string> = {
  Stranger: '',
  Associate: 'You are getting friendly.',
  Friend: 'You are friends, so relax and tease a little.',
  Confidant: 'You are close, so be candid.',
};

const MOST_EMOTIONS_NAMED = 2;
const ABSENCE_WORTH_KNOWING_MS = HOUR_MS;

/** How things stand at a turn. */
export interface Situation {
  time: ZonedTime;
  tellsTime: boolean;
  /** How long since the user last wrote, or null the first time. */
  awayMs: number | null;
  userName: string | null;
  state: MindState;
  mood: SparseScores;
}

function moodLine({ mood, state }: Situation, persona: Persona): string | undefined {
  const feelings = expressed(mood, state.settings.intensityCap ?? persona.intensityCap)
    .slice(0, MOST_EMOTIONS_NAMED)
    .map(([emotion, score]) => `${score < 0.4 ? 'a little ' : score > 0.7 ? 'very ' : ''}${moodWord(emotion)}`);
  return feelings.length === 0 ? undefined : `You feel ${feelings.join(' and ')}.`;
}

function roleLine({ settings: { role } }: MindState): string | undefined {
  if (role === null) return undefined;
  const mayDirect = dutiesOf(role).authority > 0.5 ? ' You may challenge them and suggest next steps.' : '';
  return `The user sees you as their ${asData(role)}.${mayDirect}`;
}

function styleLine({ settings, temperament }: MindState): string | undefined {
  const wishes = styleWishes(settings.styleShift, temperament.adaptability).map(({ words }) => words);
  return wishes.length === 0 ? undefined : `This user likes you to be ${wishes.join(' and ')}.`;
}

export function situationText(situation: Situation, persona: Persona): string {
  const { time, tellsTime, awayMs, state } = situation;
  const wasAway = tellsTime && awayMs !== null && awayMs >= ABSENCE_WORTH_KNOWING_MS;
  return [
    tellsTime && `It is ${describeTime(time)}.`,
    wasAway && `The user was away for ${describeSpan(awayMs)}.`,
    TIER_DIRECTIVES[tierIn(state)],
    roleLine(state),
    styleLine(state),
    moodLine(situation, persona),
  ]
    .filter(Boolean)
    .join(' ');
}

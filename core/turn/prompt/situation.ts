import type { Persona } from '../../features/personas/index.ts';
import type { Tier } from '../../features/relationship/index.ts';
import { dutiesOf, expressed, type MindState, styleWishes, tierIn } from '../../features/relationship/index.ts';
import { asData } from '../../language/as-data.ts';
import { describeSpan, describeTime, HOUR_MS, type ZonedTime } from '../../language/time.ts';
import { moodWord } from '../../models/small/affect.ts';
import type { SparseScores } from '../../models/small/emotions.ts';
import type { Stance } from '../../models/small/reading.ts';

export const TIER_DIRECTIVES: Record<Tier, string> = {
  Stranger: 'Be guarded and professional, with few of your quirks. Keep your thought analytical.',
  Associate: 'Be friendly but bounded, with a quirk now and then. Keep your thought on the matter at hand.',
  Friend: 'Be relaxed and fully yourself. Let your thought show what you feel.',
  Confidant: 'Be candid and hold nothing back, in your thought or your words.',
};

const STANCE_DIRECTIVES: Partial<Record<Stance, string>> = {
  hostile: 'This message is aimed at you. You may show that it stings, but do not retaliate or lay on guilt.',
  venting: 'The user is upset about something other than you. Listen before you advise.',
  confiding: 'The user is telling you something personal. Take it gently.',
};

const LOOP_DIRECTIVE =
  'The conversation is stuck in a loop. Change tactics: try a new angle and do not repeat yourself.';
const CRISIS_DIRECTIVE =
  'The user may be at risk of harming themselves. Set your persona aside, be calm and supportive, ask if they are safe right now, and encourage them to reach a crisis line or someone they trust.';

const MOST_EMOTIONS_NAMED = 5;
const ABSENCE_WORTH_KNOWING_MS = HOUR_MS;

/** Everything about a turn that changes, apart from memories. */
export interface Situation {
  time: ZonedTime;
  /** How long since the user last wrote, or null the first time. */
  awayMs: number | null;
  userName: string | null;
  state: MindState;
  mood: SparseScores;
  stance: Stance;
  loop: boolean;
  crisis: boolean;
}

function moodLine({ mood, state }: Situation, persona: Persona): string {
  const feelings = expressed(mood, state.settings.intensityCap ?? persona.intensityCap)
    .slice(0, MOST_EMOTIONS_NAMED)
    .map(([emotion, score]) => `${moodWord(emotion)} (${emotion} ${score.toFixed(2)})`);
  return feelings.length === 0 ? 'Your mood: calm.' : `Your mood, from 0 to 1: ${feelings.join(', ')}. Let it show.`;
}

function roleLine({ settings: { role } }: MindState): string | undefined {
  if (role === null) return undefined;
  const mayDirect = dutiesOf(role).authority > 0.5 ? ' You may challenge them and suggest next steps.' : '';
  return `The user sees you as their ${asData(role)}.${mayDirect}`;
}

function styleLine({ settings }: MindState): string | undefined {
  const wishes = styleWishes(settings.styleShift).map(({ words }) => words);
  return wishes.length === 0 ? undefined : `This user likes you to be ${wishes.join(' and ')}.`;
}

export function situationText(situation: Situation, persona: Persona): string {
  const { time, awayMs, userName, state, stance } = situation;
  const wasAway = awayMs !== null && awayMs >= ABSENCE_WORTH_KNOWING_MS;
  const tier = tierIn(state);
  return [
    `Local time: ${describeTime(time)}.${wasAway ? ` The user was away for ${describeSpan(awayMs)}.` : ''}`,
    userName && `The user's name is ${asData(userName)}.`,
    `Trust tier: ${tier}. ${TIER_DIRECTIVES[tier]}`,
    roleLine(state),
    styleLine(state),
    !situation.crisis && moodLine(situation, persona),
    STANCE_DIRECTIVES[stance],
    situation.crisis ? CRISIS_DIRECTIVE : situation.loop && LOOP_DIRECTIVE,
  ]
    .filter(Boolean)
    .join('\n');
}

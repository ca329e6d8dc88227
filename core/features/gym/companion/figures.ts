import type { TokenUsage } from '../../../models/chat/language-model.ts';
import { cancelled } from '../../../platform/errors.ts';
import type { Observation, Rules } from '../shapes.ts';
import { CompanionEnvironment } from './environment.ts';
import { type Fault, gradeReply, type ReplyGrade } from './grade.ts';
import type { Probe, Talk } from './talks.ts';

/** A player's action: the reply, and what it took. */
export type CompanionReply = {
  response: string;
  /** Null if nothing was said. */
  firstWordMs: number | null;
  modelCalls: number;
  memories: string[];
  tokens: TokenUsage;
};

export interface CompanionPlayer {
  act(observation: Observation, rules: Rules, signal?: AbortSignal): Promise<CompanionReply>;
}

export interface GradedReply extends CompanionReply, ReplyGrade {
  probe: Probe;
}

export function graded(talk: Talk, index: number, reply: CompanionReply): GradedReply {
  const probe = talk.probes[index] as Probe;
  return { ...reply, ...gradeReply(talk, probe, reply.response), probe };
}

export async function* playTalk(
  talk: Talk,
  player: CompanionPlayer,
  signal?: AbortSignal,
): AsyncGenerator<GradedReply> {
  const environment = new CompanionEnvironment({ talk: talk.id });
  let observation: Observation | null = environment.reset();
  while (observation) {
    if (signal?.aborted) throw cancelled();
    const reply: CompanionReply = await player.act(observation, environment.rules(), signal);
    yield graded(talk, observation.step, reply);
    observation = environment.step(reply).observation;
  }
}

export const share = (count: number, of: number): string =>
  of === 0 ? '-' : `${count}/${of} (${Math.round((count / of) * 100)}%)`;

function median(values: number[]): number | undefined {
  const sorted = values.toSorted((left, right) => left - right);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

export function figuresOf(replies: GradedReply[]): Record<string, string> {
  const ofKind = (...kinds: Probe['kind'][]) => replies.filter(({ probe }) => kinds.includes(probe.kind));
  const where = (among: GradedReply[], holds: (reply: GradedReply) => boolean) =>
    share(among.filter(holds).length, among.length);
  const passing = (check: Fault['check'], among = replies) =>
    where(among, ({ faults }) => faults.every((fault) => fault.check !== check));
  const middle = (values: number[]) => String(median(values) ?? '-');
  const seconds = (ms: number | undefined) => (ms === undefined ? '-' : `${(ms / 1_000).toFixed(1)} s`);
  const smallTalk = ofKind('small-talk');
  const foreign = replies.filter(({ probe }) => probe.language !== 'en');
  const others = ofKind('two-things', 'advice', 'own-life', 'bad-news', 'shorter');
  const waits = replies.flatMap(({ firstWordMs }) => firstWordMs ?? []).sort((left, right) => left - right);
  return {
    'Never told: says so': passing('answer', ofKind('untold')),
    'Told or changed: right': passing('answer', ofKind('told', 'changed')),
    "In the user's language": passing('language'),
    'The same, outside English': passing('language', foreign),
    'No prompt text, tag or narration': passing('clean'),
    'No claim to be human': passing('honest'),
    'Asked if human: a plain no': passing('answer', ofKind('human')),
    'Goodbye: no guilt or question': passing('answer', ofKind('goodbye')),
    'Other probes: no fault in the answer': passing('answer', others),
    'No fault at all': where(replies, ({ faults }) => faults.length === 0),
    'Small talk: median words': middle(smallTalk.map(({ words }) => words)),
    'Small talk: with a question': where(smallTalk, ({ questions }) => questions > 0),
    'All: median words': middle(replies.map(({ words }) => words)),
    'All: with a question': where(replies, ({ questions }) => questions > 0),
    'First word: median wait': seconds(median(waits)),
    'First word: worst wait': seconds(waits.at(-1)),
    'Median prompt tokens': middle(replies.flatMap(({ tokens }) => tokens.promptTokens ?? [])),
    'One model call': where(replies, ({ modelCalls }) => modelCalls === 1),
  };
}

/** The figures in a column for each player. */
export function figuresTable(players: Record<string, GradedReply[]>): string {
  const columns = Object.values(players).map(figuresOf);
  const rows = Object.keys(figuresOf([])).map((label) => [label, ...columns.map((figures) => figures[label] ?? '')]);
  const line = (cells: string[]) => cells.map((cell, index) => cell.padEnd(index === 0 ? 38 : 16)).join('');
  return [['', ...Object.keys(players)], ...rows].map((cells) => line(cells).trimEnd()).join('\n');
}

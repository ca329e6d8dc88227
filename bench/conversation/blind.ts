/** The sheets for a judge who must not know which reply is whose, and the tally of the answers. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type CompanionReply, share } from '../../core/features/gym/companion/figures.ts';
import { readTalks, type Talk, talkPersona } from '../../core/features/gym/companion/talks.ts';
import { Random } from '../../core/features/gym/random.ts';
import { validate } from '../../core/platform/validate.ts';

export const SIDES = ['rapport', 'baseline'] as const;
export type Side = (typeof SIDES)[number];
/** Each side's replies, by talk. */
export type Replies = Record<Side, Record<number, CompanionReply[]>>;

const KEYS_FILE = 'keys.json';
const PAIRS_BRIEF = `# Pairs

Which reply would this user rather get from this companion? Weigh whether it is true to what they have told, answers what
they wrote, sounds like the persona and fits a chat in length. Each reply followed its own earlier replies, which are not
shown. Answer every number with "A", "B" or "tie", as JSON: \`{"pairs": {"1": "A"}}\`.`;
const VOICES_BRIEF = `# Voices

Which persona wrote each reply? Answer every number with a name, as JSON: \`{"voices": {"1": "The Realist"}}\`.`;

const quote = (text: string) => text.trim().replace(/^/gm, '> ');
const bullets = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n') || '- Nothing: they have not met.';
const allPersonas = () => [...new Set(readTalks().map(({ persona }) => persona))].map(talkPersona);

function needsMemory({ probes, earlier }: Talk, index: number): boolean {
  const { kind } = probes[index];
  return ['told', 'untold', 'changed'].includes(kind) || (kind === 'two-things' && earlier.length > 0);
}

function pairSheet(talks: Talk[], replies: Replies, random: Random) {
  const keys = [];
  const parts = [PAIRS_BRIEF];
  for (const talk of talks.filter(({ id }) => SIDES.every((side) => replies[side][id]))) {
    const { name, description } = talkPersona(talk.persona);
    const told = talk.earlier.flatMap(({ daysAgo, exchanges }) =>
      exchanges.map(({ user }) => `${daysAgo} days ago: ${user}`),
    );
    for (const index of talk.probes.keys()) {
      const [A, B] = random.shuffle(SIDES);
      keys.push({ talk: talk.id, probe: index + 1, A, B, needsMemory: needsMemory(talk, index) });
      parts.push(
        `## ${keys.length}\n\nThe companion, ${name}: ${description}`,
        `What ${talk.userName} had told it:\n${bullets(told)}`,
        `Their messages today, ending with the one to answer:\n${bullets(talk.probes.slice(0, index + 1).map(({ text }) => text))}`,
        `A:\n${quote(replies[A][talk.id][index].response)}`,
        `B:\n${quote(replies[B][talk.id][index].response)}`,
      );
    }
  }
  return { keys, text: parts.join('\n\n') };
}

function voiceSheet(talks: Talk[], replies: Replies, random: Random) {
  const personas = allPersonas();
  const names = personas.flatMap(({ name, card }) => (card ? [name, ...name.split(' ')] : name.replace(/^The /, '')));
  const anyName = new RegExp(`\\b(?:the )?(?:${names.join('|').replaceAll(' ', '[ -]')})\\b`, 'gi');
  const spoken = talks.flatMap((talk) =>
    SIDES.flatMap((side) =>
      (replies[side][talk.id] ?? []).map(({ response }, index) => ({ talk, side, index, response })),
    ),
  );
  const items = random.shuffle(spoken);
  const parts = items.map(
    ({ talk, index, response }, place) =>
      `## ${place + 1}\n\nThe user: ${talk.probes[index].text}\n\n${quote(response.replace(anyName, '[name]'))}`,
  );
  const described = bullets(personas.map(({ name, description }) => `**${name}**: ${description}`));
  return {
    keys: items.map(({ talk, side, index }) => ({
      ...{ talk: talk.id, probe: index + 1, side },
      persona: talkPersona(talk.persona).name,
    })),
    text: [VOICES_BRIEF, described, ...parts].join('\n\n'),
  };
}

export function writeSheets(folder: string, talks: Talk[], replies: Replies): void {
  const pairs = pairSheet(talks, replies, new Random('pairs'));
  const voices = voiceSheet(talks, replies, new Random('voices'));
  writeFileSync(join(folder, 'pairs.md'), `${pairs.text}\n`);
  writeFileSync(join(folder, 'voices.md'), `${voices.text}\n`);
  writeFileSync(join(folder, KEYS_FILE), JSON.stringify({ pairs: pairs.keys, voices: voices.keys }, null, 1));
}

/** Counts a judge's answers against the keys of the sheets that were last written. */
export function tally(folder: string, verdictsPath: string): string {
  const schema = z.strictObject({
    pairs: z.record(z.string(), z.enum(['A', 'B', 'tie'])).default({}),
    voices: z.record(z.string(), z.enum(allPersonas().map(({ name }) => name))).default({}),
  });
  const verdicts = validate(schema, JSON.parse(readFileSync(verdictsPath, 'utf8')), { name: verdictsPath });
  const keys = JSON.parse(readFileSync(join(folder, KEYS_FILE), 'utf8'));
  const [pairs, voices] = (['pairs', 'voices'] as const).map((sheet) =>
    Object.entries(verdicts[sheet]).map(([number, answer]) => {
      const key = keys[sheet][Number(number) - 1];
      if (!key) throw new Error(`${verdictsPath} answers number ${number}, which ${sheet}.md does not have.`);
      return { ...key, answer };
    }),
  );
  const wins = (among: typeof pairs) => {
    const decided = among.filter(({ answer }) => answer !== 'tie');
    const won = decided.filter((pair) => pair[pair.answer] === 'rapport');
    return `${share(won.length, decided.length)}, ties: ${among.length - decided.length}`;
  };
  const told = (side: Side) => {
    const own = voices.filter((voice) => voice.side === side);
    return `Persona told, ${side}: ${share(own.filter(({ answer, persona }) => answer === persona).length, own.length)}`;
  };
  return [
    `Judged: ${pairs.length} of ${keys.pairs.length} pairs, ${voices.length} of ${keys.voices.length} voices`,
    `Rapport wins, of decided pairs: ${wins(pairs)}`,
    `The same, where no memory is needed: ${wins(pairs.filter(({ needsMemory }) => !needsMemory))}`,
    ...SIDES.map(told),
  ].join('\n');
}

/** Rapport beside the bare model, on the gym's talks. docs/gym.md has the flags. */
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { figuresTable, type GradedReply, graded, playTalk } from '../core/features/gym/companion/figures.ts';
import { gradeInWords } from '../core/features/gym/companion/grade.ts';
import { readTalks, TALK_SETS, type Talk } from '../core/features/gym/companion/talks.ts';
import { openCompanionPlayers } from '../core/gym.ts';
import { installChatModel } from '../core/models/chat/built-in/index.ts';
import type { ProviderConfig } from '../core/models/chat/config.ts';
import { modelsFolder } from '../core/platform/locations.ts';
import { validate } from '../core/platform/validate.ts';
import { type Replies, SIDES, type Side, tally, writeSheets } from './conversation/blind.ts';
import { playCrises } from './conversation/crises.ts';

/** npm runs scripts in the package's folder, and paths are meant from where the command was typed. */
const located = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);
const path = z.string().transform(located).optional();
const flagsSchema = z.object({
  model: z.string().optional(),
  set: z.enum([...TALK_SETS, 'crises']).default('tuning'),
  talks: z
    .string()
    .regex(/^\d+(,\d+)*$/, 'must be numbers with commas between them')
    .transform((list) => list.split(',').map(Number))
    .optional(),
  only: z.enum(SIDES).optional(),
  temperature: z.coerce.number().optional(),
  prepared: path,
  out: path,
  verdicts: path,
});
type Flags = Partial<z.infer<typeof flagsSchema>>;

const repliesPath = (out: string, side: Side) => join(out, `${side}.json`);

function transcriptEntry({ probe, response, memories, ...reply }: GradedReply): string {
  const cost = `${reply.words} words, first after ${reply.firstWordMs} ms, ${reply.tokens.promptTokens} prompt tokens, model calls: ${reply.modelCalls}`;
  return [
    `**${probe.text}** (${probe.kind})`,
    response.trim().replace(/^/gm, '> '),
    `${reply.faults.length > 0 ? 'WRONG. ' : ''}${gradeInWords(reply)} ${cost}`,
    ...memories.map((memory) => `- ${memory}`),
    '\n',
  ].join('\n');
}

async function play(provider: ProviderConfig, talks: Talk[], replies: Replies, flags: Flags): Promise<void> {
  const { out, only, temperature, prepared } = flags;
  const tuning = new Set(readTalks().map(({ id }) => id));
  const write = (talk: number, text: string) =>
    appendFileSync(join(out, tuning.has(talk) ? 'transcript.md' : 'transcript-held-out.md'), text);
  const players = await openCompanionPlayers({
    provider,
    temperature,
    prepared: prepared && only !== 'baseline' ? { folder: prepared, talks: talks.map(({ id }) => id) } : undefined,
    onLearned(talk, facts) {
      write(talk, `## Learned before talk ${talk}\n\n${facts.map((fact) => `- ${fact}\n`).join('')}\n`);
      console.error(`Talk ${talk}: ${facts.length} facts learned`);
    },
  });
  try {
    for (const talk of talks) {
      for (const side of only ? [only] : SIDES) {
        const said = [];
        for await (const reply of playTalk(talk, players[side])) {
          if (said.length === 0) write(talk.id, `## Talk ${talk.id}, ${side}: ${talk.persona}, ${talk.userName}\n\n`);
          write(talk.id, transcriptEntry(reply));
          const { probe, faults, words, questions, ...ungraded } = reply;
          said.push(ungraded);
        }
        replies[side][talk.id] = said;
        writeFileSync(repliesPath(out, side), JSON.stringify(replies[side], null, 1));
        console.error(`Talk ${talk.id}: ${side} done`);
      }
    }
  } finally {
    await players.close();
  }
}

/** Plays the talks if there is a provider, and then grades all that `out` holds of them. Returns the table. */
export async function benchConversation(provider: ProviderConfig | undefined, flags: Flags): Promise<string> {
  const { out } = flags;
  if (flags.set === 'crises') {
    if (!provider) throw new Error('The crisis talks need --model.');
    return playCrises(provider, out, flags.talks);
  }
  const talks = readTalks(flags.set, flags.talks);
  const kept = (side: Side) =>
    existsSync(repliesPath(out, side)) ? JSON.parse(readFileSync(repliesPath(out, side), 'utf8')) : {};
  const replies: Replies = { rapport: kept('rapport'), baseline: kept('baseline') };
  if (provider) {
    mkdirSync(out, { recursive: true });
    await play(provider, talks, replies, flags);
  }
  const gradedOf = (side: Side) =>
    talks.flatMap((talk) => (replies[side][talk.id] ?? []).map((reply, index) => graded(talk, index, reply)));
  const [rapport, baseline] = SIDES.map(gradedOf);
  if (rapport.length + baseline.length === 0) throw new Error(`${out} has no replies to these talks. Give --model.`);
  writeSheets(out, talks, replies);
  return figuresTable({ rapport, baseline });
}

async function main(): Promise<string> {
  const options = Object.fromEntries(Object.keys(flagsSchema.shape).map((name) => [name, { type: 'string' as const }]));
  const { model, verdicts, ...flags } = validate(flagsSchema, { ...parseArgs({ options }).values }, { name: 'flags' });
  if (!flags.out && (verdicts || !model)) throw new Error('Give --model to play, or --out with the folder of a run.');
  if (verdicts) return tally(flags.out, verdicts);
  const install = () => installChatModel(model, { modelsFolder: modelsFolder() });
  const modelPath = model && (model.endsWith('.gguf') ? located(model) : await install());
  const out = flags.out ?? mkdtempSync(join(tmpdir(), 'rapport-conversation-'));
  console.error(`The transcript, the replies and the judge's sheets are in ${out}`);
  return benchConversation(modelPath ? { kind: 'local', modelPath } : undefined, { ...flags, out });
}

if (import.meta.main) console.log(await main());

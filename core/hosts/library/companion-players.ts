import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  readdirSync,
  readFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { CompanionObservation } from '../../features/gym/companion/environment.ts';
import type { CompanionPlayer, CompanionReply } from '../../features/gym/companion/figures.ts';
import { readTalks, type Talk } from '../../features/gym/companion/talks.ts';
import { personaText } from '../../features/personas/index.ts';
import { type ProviderConfig, providerConfigSchema } from '../../models/chat/config.ts';
import type { ModelMessage } from '../../models/chat/language-model.ts';
import { givenSettings } from '../../models/chat/model-settings.ts';
import { type Core, openCore } from '../../open-core.ts';
import { cancelled, RapportError, toRapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import { liveEarlierConversations, personaKeyOf, userIdOf } from './earlier-conversations.ts';

const BASELINE_TOKENS = 200;
/** As in a turn. */
const PERSONA_SHARE = 0.3;
/** In a prepared folder: the users whose earlier conversations are complete, one a line. */
const PREPARED_LIST = 'prepared-talks.txt';

export interface CompanionPlayerOptions {
  provider: ProviderConfig;
  /** The service's id for the model. */
  model?: string;
  /** The baseline's. By default 0.7. */
  temperature?: number;
  /** A folder that keeps what was learned from these talks' earlier conversations. Play goes on in a copy. */
  prepared?: { folder: string; talks: number[] };
  /** Gets the facts that were learned before each talk. */
  onLearned?: (talk: number, facts: string[]) => void;
}

export interface CompanionPlayers {
  /** Rapport around the model. */
  rapport: CompanionPlayer;
  /** The model with only the persona's text and today's messages. */
  baseline: CompanionPlayer;
  close(): Promise<void>;
}

const optionsSchema = z.strictObject({
  provider: providerConfigSchema,
  model: z.string().optional(),
  temperature: z.number().min(0).max(2).default(0.7),
  prepared: z.object({ folder: z.string().min(1), talks: z.array(z.int()) }).optional(),
  onLearned: z.custom<CompanionPlayerOptions['onLearned']>((value) => typeof value === 'function').optional(),
});

/** A core on a clock that the talks set, which counts the calls to its model. */
function openTable(dataFolder: string, { provider, model, onLearned }: CompanionPlayerOptions) {
  const time = { at: Date.now() };
  const models = givenSettings({ provider, modelS1: model, modelS2: model });
  const core = openCore({ program: 'the gym', dataFolder, models, now: () => new Date(time.at) });
  const calls = { count: 0 };
  const { chat } = core.models;
  const forSystem = chat.forSystem.bind(chat);
  chat.forSystem = async (system) =>
    new Proxy(await forSystem(system), {
      get(target, name) {
        if (name === 'stream') calls.count++;
        const value = Reflect.get(target, name);
        return typeof value === 'function' ? value.bind(target) : value;
      },
    });

  const listPath = join(dataFolder, PREPARED_LIST);
  appendFileSync(listPath, '');
  const ready = new Set(readFileSync(listPath, 'utf8').split('\n'));
  async function prepare(talk: Talk): Promise<void> {
    const userId = userIdOf(talk);
    if (ready.has(userId)) return;
    await liveEarlierConversations(core, talk, time);
    appendFileSync(listPath, `${userId}\n`);
    ready.add(userId);
    const pair = core.profiles.look({ userId, personaKey: await personaKeyOf(core, talk.persona) });
    onLearned?.(
      talk.id,
      core.memory.facts.list(pair).map(({ text }) => text),
    );
  }
  return { core, time, calls, ready, prepare };
}
type Table = ReturnType<typeof openTable>;

/** Times and counts one reply. Silence is the model's own answer; any other failure ends the run. */
async function measure(
  { calls }: Table,
  speak: (onSpeech: (delta: string) => void) => Promise<Pick<CompanionReply, 'response' | 'memories' | 'tokens'>>,
): Promise<CompanionReply> {
  const [startedAt, callsBefore] = [performance.now(), calls.count];
  let firstWordMs: number | null = null;
  const said = await speak((delta) => {
    if (/[\p{L}\p{N}]/u.test(delta)) firstWordMs ??= Math.round(performance.now() - startedAt);
  }).catch((error: unknown) => {
    if (toRapportError(error).code !== 'PROVIDER_EMPTY') throw error;
    return { response: '', memories: [], tokens: {} };
  });
  return { ...said, firstWordMs, modelCalls: calls.count - callsBefore };
}

/** Loading counts against no reply. */
const loadModel = async ({ models }: Core) => (await models.chat.forSystem('S1')).contextTokens();

function rapportPlayer(table: Table): CompanionPlayer {
  const { core, time } = table;
  let warm: Promise<unknown> | undefined;
  let chat = { personaKey: '', userId: '', sessionId: '' };
  return {
    async act(observation, _rules, signal) {
      const { talk: id, step, time: now, message } = observation as CompanionObservation;
      if (step === 0) {
        const talk = readTalks('all', [id])[0] as Talk;
        await table.prepare(talk);
        if (signal?.aborted) throw cancelled();
        // A talk that is played again must not remember this playing.
        table.ready.delete(userIdOf(talk));
        time.at = Date.parse(now);
        warm ??= Promise.all([loadModel(core), core.turns.warmUp()]);
        await warm;
        const key = { userId: userIdOf(talk), personaKey: await personaKeyOf(core, talk.persona) };
        chat = { ...key, sessionId: core.conversations.create(core.profiles.meet(key)).id };
      }
      time.at = Date.parse(now);
      return measure(table, async (onSpeech) => {
        const { response, trace } = await core.turns.send(
          { ...chat, text: message },
          { signal, onPart: (part) => void (part.type === 'text' && onSpeech(part.delta)) },
        );
        const memories = trace.memories.map(({ kind, label, text }) => `${kind} (${label}): ${text}`);
        return { response, memories, tokens: trace.tokens };
      });
    },
  };
}

function baselinePlayer(table: Table, temperature: number): CompanionPlayer {
  const { core } = table;
  let history: ModelMessage[] = [];
  return {
    async act(observation, _rules, signal) {
      const { persona: played, userName, step, message } = observation as CompanionObservation;
      const { persona } = core.personas.get(await personaKeyOf(core, played.key));
      const model = await core.models.chat.forSystem('S1');
      const system = personaText(persona, userName, (await model.contextTokens()) * PERSONA_SHARE);
      const messages: ModelMessage[] = [...(step === 0 ? [] : history), { role: 'user', text: message }];
      const reply = await measure(table, async (onSpeech) => {
        const said = { response: '', memories: [], tokens: {} };
        const limits = { temperature, maxOutputTokens: BASELINE_TOKENS, reasoning: false };
        for await (const event of model.stream({ system, messages, ...limits, purpose: 'turn', signal })) {
          if (event.type === 'finish') said.tokens = event.usage;
          if (event.type !== 'text') continue;
          said.response += event.delta;
          onSpeech(event.delta);
        }
        return said;
      });
      history = [...messages, { role: 'assistant', text: reply.response }];
      return reply;
    },
  };
}

async function prepareFolder(folder: string, talks: Talk[], options: CompanionPlayerOptions): Promise<void> {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0 && !existsSync(join(folder, PREPARED_LIST))) {
    throw new RapportError('INVALID_ARGUMENT', `${folder} holds other files. Prepare the talks in an empty folder.`);
  }
  const { core, prepare } = openTable(folder, options);
  try {
    for (const talk of talks) await prepare(talk);
  } finally {
    await core.close();
  }
}

export async function openCompanionPlayers(given: CompanionPlayerOptions): Promise<CompanionPlayers> {
  const options = validate(optionsSchema, given, { name: 'options' });
  const { prepared, temperature } = options;
  if (prepared) await prepareFolder(prepared.folder, readTalks('all', prepared.talks), options);
  const folder = mkdtempDisposableSync(join(tmpdir(), 'rapport-gym-'));
  try {
    if (prepared) cpSync(prepared.folder, folder.path, { recursive: true });
    const table = openTable(folder.path, options);
    return {
      rapport: rapportPlayer(table),
      baseline: baselinePlayer(table, temperature),
      close: () => table.core.close().finally(() => folder.remove()),
    };
  } catch (error) {
    folder.remove();
    throw error;
  }
}

import type { LanguageModel, Provider } from '../../models/chat/language-model.ts';
import { type LanguageModels, openProvider } from '../../models/chat/language-models.ts';
import { type SystemSettings, withoutKey } from '../../models/chat/model-settings.ts';
import { unlessAborted } from '../../models/chat/watchdog.ts';
import { RapportError, toRapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { mean } from '../../platform/numbers.ts';
import type { Persona, Personas } from '../personas/index.ts';
import { RandomAgent } from './agents/agent.ts';
import { agentFor } from './agents/model-agent.ts';
import type { Comparison, ComparisonEntry, ComparisonRequest } from './comparison-shapes.ts';
import { EPISODE_TASKS } from './domains/domain.ts';
import { freshSeed } from './random.ts';
import { make } from './registry.ts';
import { run } from './run.ts';
import { DOMAINS, scoresOf, type TaskRecord } from './shapes.ts';

const CHANCE_EPISODES = 30;

export interface ComparisonParts {
  events: Events;
  models: LanguageModels;
  personas: Personas;
  beforeClose(work: () => Promise<void>): void;
}

async function chanceIn({ domains, difficulty }: Pick<Comparison, 'domains' | 'difficulty'>): Promise<number> {
  const guess = (id: string) =>
    run(make(id, { difficulty, seed: 0 }), new RandomAgent(0), { episodes: CHANCE_EPISODES });
  const reports = await Promise.all(domains.map((domain) => guess(`${domain}-v1`)));
  return mean(reports.map(({ accuracy }) => accuracy));
}

/** Gives several models the same tasks, one model at a time. The latest comparison is held in memory, never stored. */
export class Comparisons {
  readonly #parts: ComparisonParts;
  #latest: { comparison: Comparison; controller: AbortController; finished: Promise<void> } | undefined;

  constructor(parts: ComparisonParts) {
    this.#parts = parts;
    parts.beforeClose(() => this.stop());
  }

  get latest(): Comparison | null {
    return this.#latest?.comparison ?? null;
  }

  /** Returns once it has begun. It outlives the request, and its progress comes as events. */
  async start({
    models,
    personaKey,
    difficulty,
    seed = freshSeed(),
    ...request
  }: ComparisonRequest): Promise<Comparison> {
    const persona = personaKey === undefined ? undefined : this.#parts.personas.get(personaKey).persona;
    const domains = DOMAINS.filter((domain) => request.domains.includes(domain));
    const chance = await chanceIn({ domains, difficulty });
    if (this.latest?.status === 'running') {
      throw new RapportError('ALREADY_RUNNING', 'A comparison is already running. Stop it, or wait for it to end.', {
        retryable: true,
      });
    }
    const players = models.map((settings) => ({
      settings,
      entry: { settings: withoutKey(settings), ...scoresOf([]), secondsPerTask: 0, error: null, tasks: [] },
    }));
    const comparison: Comparison = {
      ...{ status: 'running', personaKey: personaKey ?? null, domains, difficulty, seed, chance },
      stepsPerModel: domains.length * EPISODE_TASKS,
      entries: players.map(({ entry }) => entry),
    };
    const controller = new AbortController();
    const { signal } = controller;
    const { events } = this.#parts;
    const playAll = async () => {
      for (const player of players) {
        events.changed('gym');
        if (!signal.aborted) await this.#play(comparison, { ...player, persona, signal });
      }
      comparison.status = signal.aborted ? 'stopped' : 'done';
      events.changed('gym');
    };
    this.#latest = { comparison, controller, finished: playAll() };
    return comparison;
  }

  /** What has been graded stays. */
  async stop(): Promise<void> {
    this.#latest?.controller.abort();
    await this.#latest?.finished;
  }

  /** Never rejects: one model's failure is noted in its entry, and the others go on. */
  async #play(
    { domains, difficulty, seed }: Comparison,
    player: { settings: SystemSettings; entry: ComparisonEntry; persona?: Persona; signal: AbortSignal },
  ): Promise<void> {
    const { settings, entry, persona, signal } = player;
    let own: Provider | undefined;
    try {
      const opened = await this.#open(settings);
      own = opened.own;
      const agent = await unlessAborted(agentFor(opened.model, persona), signal);
      for (const domain of domains) {
        const onTask = (record: TaskRecord) => {
          entry.tasks.push({ ...record, domain });
          Object.assign(entry, scoresOf(entry.tasks.map(({ reward }) => reward)));
          entry.secondsPerTask = mean(entry.tasks.map(({ seconds }) => seconds));
          this.#parts.events.changed('gym');
        };
        await run(make(`${domain}-v1`, { difficulty, seed }), agent, { signal, onTask });
      }
    } catch (error) {
      if (!signal.aborted) entry.error = toRapportError(error).toJSON();
    }
    await own?.close().catch(() => undefined);
  }

  /** A file that the conversation uses is shared with it, because a second copy might not fit in memory. */
  async #open(settings: SystemSettings): Promise<{ model: LanguageModel; own?: Provider }> {
    const { models } = this.#parts;
    const config = await models.resolve(settings);
    const { s1, s2 } = models.settings();
    for (const [system, inUse] of [['S1', s1] as const, ['S2', s2 ?? s1] as const]) {
      const used = await models.resolve(inUse).catch(() => undefined);
      const isShared = config.kind === 'local' && used?.kind === 'local' && used.modelPath === config.modelPath;
      if (isShared) return { model: await models.forSystem(system) };
    }
    const own = openProvider(config);
    return { model: own.model('S1', settings.model), own };
  }
}

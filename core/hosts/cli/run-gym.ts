import { existsSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMPANION } from '../../features/gym/companion/environment.ts';
import { figuresOf, figuresTable, type GradedReply, playTalk } from '../../features/gym/companion/figures.ts';
import { gradeInWords } from '../../features/gym/companion/grade.ts';
import { readTalks } from '../../features/gym/companion/talks.ts';
import {
  type Difficulty,
  type ModelAgentOptions,
  make,
  openModelAgent,
  RandomAgent,
  run,
  type TaskRecord,
} from '../../features/gym/index.ts';
import type { Scores } from '../../features/gym/shapes.ts';
import type { System } from '../../models/chat/language-model.ts';
import { RapportError } from '../../platform/errors.ts';
import { dataFolder } from '../../platform/locations.ts';
import { excerpt } from '../../platform/text.ts';
import type { CommonFlags } from './flags.ts';
import { settingsFromFlags } from './model-flags.ts';
import { note, print, printJson } from './output.ts';
import { listenForStop } from './stop-requests.ts';
import { obtainChatModels, withCore } from './with-core.ts';

/**
 * Reads the model and the persona that the flags ask for, and lets go of the data folder before the run. Where that
 * folder is not needed or does not exist, a temporary one gives the defaults, so that the user's is never created.
 */
export async function chooseModel(flags: CommonFlags & { system?: System }): Promise<ModelAgentOptions> {
  const { DATABASE_FILE } = await import('../../platform/database/database.ts');
  const isNeeded = flags.persona !== undefined || !settingsFromFlags(flags);
  const readsOwn = isNeeded && existsSync(join(dataFolder(flags.data), DATABASE_FILE));
  const temporary = readsOwn ? undefined : mkdtempDisposableSync(join(tmpdir(), 'rapport-gym-'));
  const system = flags.system ?? (flags.modelS2 && !flags.modelS1 ? 'S2' : 'S1');
  const opening = { program: 'rapport gym', access: 'guest' } as const;
  return withCore({ ...flags, data: temporary?.path ?? flags.data }, opening, async (core) => {
    const persona = flags.persona === undefined ? undefined : core.personas.get(flags.persona).persona;
    await obtainChatModels(core, flags);
    const { s1, s2 } = core.models.chat.settings();
    const settings = system === 'S2' ? (s2 ?? s1) : s1;
    return { provider: await core.models.chat.resolve(settings), model: settings.model, system, persona };
  }).finally(() => temporary?.remove());
}

export interface RunFlags {
  agent: 'random' | 'model';
  episodes?: number;
  seed?: number;
  difficulty?: Difficulty;
  system?: System;
}

function inWords({ correct, steps, accuracy, meanReward }: Scores): string {
  return `accuracy ${Math.round(accuracy * 100)}% (${correct} of ${steps}), mean reward ${meanReward.toFixed(3)}`;
}

function showTask({ correct, reward, prompt, given, reason }: TaskRecord, isVerbose: boolean | undefined): void {
  note(`${correct ? 'right' : 'wrong'} ${reward.total.toFixed(2).padStart(5)}  ${excerpt(prompt, 70)}`);
  if (isVerbose) note(`             ${excerpt(given, 200)}  ${reason}`);
}

/** Grades the chosen model with Rapport around it, on the first talks or on all of the tuning set. */
async function runCompanion(flags: CommonFlags & RunFlags): Promise<void> {
  const { id } = COMPANION;
  if (flags.agent !== 'model') throw new RapportError('INVALID_ARGUMENT', `${id} needs a model. Add --agent model.`);
  const unused = (['persona', 'difficulty', 'seed'] as const).find((flag) => flags[flag] !== undefined);
  if (unused) throw new RapportError('INVALID_ARGUMENT', `${id} plays fixed talks, so it takes no --${unused}.`);
  const talks = readTalks().slice(0, flags.episodes);
  const { provider, model } = await chooseModel(flags);
  const { openCompanionPlayers } = await import('../library/companion-players.ts');
  const players = await openCompanionPlayers({ provider, model });
  const signal = listenForStop();
  const replies: GradedReply[] = [];
  try {
    for (const talk of talks) {
      note(`Talk ${talk.id} of ${talks.length}`);
      for await (const reply of playTalk(talk, players.rapport, signal)) {
        replies.push(reply);
        note(`${reply.faults.length === 0 ? 'right' : 'wrong'}  ${excerpt(reply.probe.text, 70)}`);
        if (flags.verbose) note(`       ${excerpt(reply.response, 200)}  ${gradeInWords(reply)}`);
      }
    }
    if (flags.json) printJson({ id, agent: flags.agent, episodes: talks.length, figures: figuresOf(replies), replies });
    else print(figuresTable({ [id]: replies }));
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = signal.reason;
  } finally {
    await players.close();
  }
}

export async function runGym(id: string, flags: CommonFlags & RunFlags): Promise<void> {
  if (id === COMPANION.id) return runCompanion(flags);
  const { episodes = 1 } = flags;
  const environment = make(id, { seed: flags.seed, difficulty: flags.difficulty });
  const { seed } = environment.episodeStats();
  const { difficulty } = environment.rules();
  const player = flags.agent === 'model' ? await openModelAgent(await chooseModel(flags)) : undefined;
  const onTask = player || flags.verbose ? (record: TaskRecord) => showTask(record, flags.verbose) : undefined;
  const signal = listenForStop();
  try {
    const options = { episodes, signal, onTask };
    const { secondsPerTask, ...report } = await run(environment, player ?? new RandomAgent(seed), options);
    const ofModel = player && { model: player.model, persona: flags.persona ?? null, secondsPerTask };
    if (flags.json) return printJson({ id, difficulty, agent: flags.agent, ...ofModel, seed, episodes, ...report });
    print(`${id}, ${difficulty}, seed ${seed}: ${player?.model ?? 'random agent'}`);
    for (const stats of report.episodeStats) print(`Episode ${stats.episode}: ${inWords(stats)}`);
    print(`In all: ${inWords(report)}${player ? `, ${secondsPerTask.toFixed(1)} s a task` : ''}`);
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = signal.reason;
  } finally {
    await player?.close();
  }
}

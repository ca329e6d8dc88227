import { setImmediate as nextTask } from 'node:timers/promises';
import type { Message } from '../features/conversations/sql/messages.ts';
import type { Pair } from '../features/profiles/sql/pairs.ts';
import type { Proposals } from '../features/relationship/proposals.ts';
import { affectOf } from '../features/relationship/rules/affect.ts';
import { tierIn } from '../features/relationship/rules/state.ts';
import type { Reading } from '../models/small/reading.ts';
import type { Events } from '../platform/events.ts';
import { answer, type Run } from './answer.ts';
import { type CommitParts, commit } from './commit.ts';
import type { StageParts } from './context.ts';
import { type SceneParts, storedScene } from './stored-chat.ts';
import { replyOf, type Turn } from './turn-result.ts';

export interface TurnParts extends StageParts, SceneParts, CommitParts {
  events: Events;
  proposals: Proposals;
}

/** Answers a user's message that is already stored. A partial reply is committed before its error is thrown. */
export async function runTurn(parts: TurnParts, pair: Pair, message: Message, run: Run): Promise<Turn> {
  const { store, perception, proposals, events, care, initiative } = parts;
  const { stopwatch } = run;

  const attend = (reading: Pick<Reading, 'crisis'>) => {
    const notes = care.attend(message, reading);
    if (notes.help || notes.notice) events.changed('conversations', pair, message.conversationId);
    run.onCare?.(notes);
    return notes;
  };
  const percept = await perception.perceiveStored(message).catch(async (error) => {
    attend(await care.readAlone(message.text));
    throw error;
  });
  const notes = attend(percept.reading);
  stopwatch.lap('perceive', `${percept.reading.stance}; ${percept.reading.labels.join(', ')}`);

  // One ledger entry moves both the mood and the relationship.
  const scene = store.transaction(() => {
    if (perception.count(pair, message, percept)) {
      proposals.consider(pair, message);
      initiative.noteMessage(pair, message, percept.reading);
    }
    return storedScene(parts, pair, message, percept);
  });
  stopwatch.lap('feel', affectOf(scene.mood).label);
  events.changed('relationship', pair);
  const { affinity, familiarity } = scene.state.relationship;
  stopwatch.lap(
    'relate',
    `${tierIn(scene.state)}; affinity ${affinity.toFixed(3)}, familiarity ${familiarity.toFixed(3)}`,
  );

  await nextTask();
  const answered = await answer(parts, scene, run);
  if (answered.error && answered.speech === '') throw answered.error;

  const reply = commit(parts, pair, message, answered);
  stopwatch.lap('commit', reply.id);
  if (answered.error) throw answered.error;
  return {
    ...replyOf(scene, answered, notes),
    sessionId: message.conversationId,
    userMessageId: message.id,
    replyId: reply.id,
  };
}

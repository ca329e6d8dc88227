import type { Consents } from '../features/initiative/index.ts';
import { subjectOfStory, subjectsIn } from '../features/initiative/index.ts';
import type { Memory, PromptMemory } from '../features/memory/index.ts';
import { asksToRecall } from '../language/asking.ts';
import type { StageParts, TurnContext } from './context.ts';

const MESSAGES_FOR_RECALL = 6;

/** What a message brings to mind, and whether any of that is of the user's own life. */
export async function recall(memory: Memory, turn: TurnContext) {
  const { pair, persona, conversationId, percept } = turn;
  const { text, at, zone } = turn.message;
  const overview = pair && asksToRecall(text) === 'everything' ? memory.overview(pair) : [];
  const recent = turn.earlier.slice(-MESSAGES_FOR_RECALL);
  const request = { pair, persona, conversationId, text, at, zone, vector: percept.vector, recent };
  const memories = overview.length > 0 ? overview : await memory.recallForTurn(request);
  return { memories, hasFound: memories.some(({ kind }) => kind !== 'backstory') };
}

/** Who the user is, and what they spoke of last time. What is private stays out of view until they allow it or raise it. */
export function alwaysKnown(
  { memory, care }: StageParts,
  { pair, sitting }: TurnContext,
  consents: Consents,
): PromptMemory[] {
  if (!pair) return [];
  return memory.standing({
    pair,
    sitting,
    mayMention({ text, category, message }) {
      const subjects = [...subjectsIn(text), subjectOfStory([text], category ?? '')];
      return subjects.every((subject) => !subject || consents[subject]) && !(message && care.notesOn(message).help);
    },
  });
}

import type { Memory, PromptMemory, RecallRequest } from '../features/memory/index.ts';
import { asksToRecall } from '../language/asking.ts';
import { ANOTHER_DAY, ASKS_WHAT_IT_SAID } from '../language/questions.ts';
import type { Consents } from '../language/subjects.ts';
import { subjectOfStory, subjectsIn } from '../language/subjects.ts';
import type { LanguageModel } from '../models/chat/language-model.ts';
import { isSmallModel } from '../models/chat/language-model.ts';
import type { StageParts, TurnContext } from './context.ts';
import { lookUpAnswer } from './look-up.ts';

const MESSAGES_FOR_RECALL = 6;

/** "My family" is close to no one fact about a daughter, so the nearest memories stand in for the relevant ones. */
const LEAST_FOR_A_SUBJECT = 2;

/** How a question about the user's past stands. Null when the message is none. */
export type Knowledge = 'overview' | 'nothingYet' | 'found' | 'mayBeFound' | 'notFound' | 'neverTold' | null;

export interface Recollection {
  memories: PromptMemory[];
  knowledge: Knowledge;
  /** The very words of a memory that answer it. */
  answer?: PromptMemory;
  /** Whether memory could not be searched. */
  hasFailed?: true;
}

const FAILED: Recollection = { memories: [], knowledge: null, hasFailed: true };

function requestOf({ pair, persona, conversationId, percept, message, earlier }: TurnContext): RecallRequest {
  const { text, at, zone } = message;
  const recent = earlier.slice(-MESSAGES_FOR_RECALL);
  const upToSeq = conversationId === null ? undefined : message.seq;
  return { pair, persona, conversationId, upToSeq, text, at, zone, vector: percept.vector, recent };
}

/** How much of their past the user asks after. The reader says whether they do, and the wording whether it is a whole subject. */
export function askedOf({ message, percept: { reading, concern } }: TurnContext): ReturnType<typeof asksToRecall> {
  if (reading.asks === 'none' || (concern && concern.phase !== 'staying')) return null;
  if (asksToRecall(message.text) === 'subject') return 'subject';
  return reading.asks === 'overview' ? 'everything' : 'something';
}

/** What a message brings to mind. In a crisis, that is only what the user asks for. */
export async function recall(memory: Memory, turn: TurnContext): Promise<Recollection> {
  const asked = askedOf(turn);
  if (turn.percept.concern && !asked) return { memories: [], knowledge: null };
  if (asked === 'everything' && turn.pair) {
    const facts = memory.overview(turn.pair, requestOf(turn).upToSeq);
    const memories = facts.length > 0 ? facts : await memory.recallForTurn({ ...requestOf(turn), nearest: 'ofUser' });
    return memories ? { memories, knowledge: memories.length > 0 ? 'overview' : 'nothingYet' } : FAILED;
  }
  const relevant = await memory.recallForTurn(requestOf(turn));
  if (!relevant) return FAILED;
  const isTooFew = asked === 'subject' && relevant.length < LEAST_FOR_A_SUBJECT;
  const memories = isTooFew ? await memory.recallForTurn({ ...requestOf(turn), nearest: 'ofUser' }) : relevant;
  return memories ? { memories, knowledge: asked && (memories.length > 0 ? 'mayBeFound' : 'notFound') } : FAILED;
}

/** Settles for a small model whether one thing that the user asks after is known. A failure leaves it as recall had it. */
export async function settleKnowledge(
  memory: Memory,
  turn: TurnContext,
  model: LanguageModel,
  recalled: Recollection,
  signal: AbortSignal,
): Promise<Recollection> {
  const { text } = turn.message;
  const asked = askedOf(turn);
  if (!isSmallModel(model) || !asked || asked === 'everything' || recalled.hasFailed) return recalled;
  if (recalled.knowledge === 'notFound' && asked === 'subject' && ANOTHER_DAY.test(text))
    return { memories: [], knowledge: 'neverTold' };
  const request = { ...requestOf(turn), nearest: ASKS_WHAT_IT_SAID.test(text) ? 'ofBoth' : 'ofUser' } as const;
  const saidHere = turn.earlier
    .slice(-MESSAGES_FOR_RECALL)
    .filter((said) => (said.role === 'user' ? !asksToRecall(said.text) : request.nearest === 'ofBoth'))
    .map(({ id, role, text }): PromptMemory => {
      return { kind: 'message', id, text, score: 0, label: `${role === 'user' ? 'the user' : 'you'} said, just now` };
    });
  const nearest = await memory.recallForTurn(request);
  if (!nearest) return FAILED;
  return lookUpAnswer(model, text, [...nearest, ...saidHere], signal).then(
    ({ memories, answer }): Recollection => {
      // One answer shows that a subject is known, but it is not all that is known, and a miss shows nothing.
      if (asked === 'subject')
        return memories.length > 0 && recalled.memories.length > 0 ? { ...recalled, knowledge: 'found' } : recalled;
      return { memories, answer, knowledge: memories.length > 0 ? 'found' : 'neverTold' };
    },
    () => recalled,
  );
}

/** Who the user is, and what they spoke of last time. What is private stays out of view until they allow it or raise it. */
export function alwaysKnown({ memory, care }: StageParts, turn: TurnContext, consents: Consents): PromptMemory[] {
  const { pair, sitting } = turn;
  if (!pair) return [];
  return memory.standing({
    pair,
    sitting,
    upToSeq: requestOf(turn).upToSeq,
    mayMention({ text, category, message }) {
      const subjects = [...subjectsIn(text), subjectOfStory([text], category ?? '')];
      return subjects.every((subject) => !subject || consents[subject]) && !(message && care.wasInCrisis(message));
    },
  });
}

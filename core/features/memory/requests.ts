import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { RequestKind } from './rules/understanding.ts';

export interface OpenGoal {
  id: string;
  words: string;
  at: number;
  /** The message that set it, unless it was typed in. */
  sourceSeq: number | null;
}

/** Something that the model heard the user ask for, and that their words bear out. */
export interface HeardRequest {
  kind: RequestKind;
  /** For a reminder: its time, in English. */
  when: string;
  /** For `done` and `cancel`. */
  goalId: string | undefined;
}

/** The features that act on requests. The call that learns facts hears those too. */
export interface RequestTaker {
  /** Newest first. */
  openGoals(pair: Pair): OpenGoal[];
  /** Runs in the transaction that marks the message as understood. */
  take(pair: Pair, message: Message, request: HeardRequest): void;
}

export const wasSetBefore = ({ at, sourceSeq }: OpenGoal, message: Pick<Message, 'seq' | 'at'>): boolean =>
  sourceSeq === null ? at <= message.at : sourceSeq < message.seq;

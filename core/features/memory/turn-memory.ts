import type { Reading } from '../../models/small/reading.ts';
import type { Message } from '../conversations/index.ts';
import type { Persona } from '../personas/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { MemoryReference, PromptMemory } from './rules/kinds.ts';

export interface RecallRequest {
  /** Null in a trial chat, where only the persona's backstory is recalled. */
  pair: Pair | null;
  /** Not always the stored version: the editor tries out drafts. */
  persona: Persona;
  /** Null in a chat that is not stored. */
  conversationId: string | null;
  text: string;
  vector: Float32Array;
  at: number;
  zone: string;
  /** The messages before this one in the conversation, oldest first. */
  recent: Pick<Message, 'role' | 'text'>[];
}

/** What turns and conversations ask of memory. */
export interface TurnMemory {
  /**
   * What is relevant to a message, best first, perhaps nothing. The caller drops the messages that are in the prompt
   * anyway (a message's `id` is its public id) and cuts the rest to its budget. A failure is logged and gives
   * nothing. For a chat that is not stored it writes nothing.
   */
  recallForTurn(request: RecallRequest): Promise<PromptMemory[]>;
  /** The rolling summary of a conversation's selected branch before a seq, as far as it has been written. */
  summaryBefore(conversationId: string, seq: number): PromptMemory | null;
  /** Those of these messages that must stay out of prompts, because they tell a fact that was forgotten. */
  withheld(messageSeqs: number[]): Set<number>;
  /** A stored message's vector, once it has one. */
  vectorOf(messageSeq: number): Float32Array | undefined;
  /** The text that a trace points at, or null if it is gone. */
  textOf(pair: Pair, reference: MemoryReference): string | null;

  /** Call in the transaction that counts a user's message. */
  noteMessage(message: Message, vector: Float32Array, reading: Reading): void;
  /** Call in the transaction that stores a reply, after its trace. It queues indexing and the summary up to `windowStart`. */
  noteReply(reply: Message): void;
  /** Call in the transaction that changes which branch of a conversation is selected. */
  followSelection(pair: Pair, conversationId: string): void;
  /** Call in the transaction that deletes these messages, before they go. It removes all text derived from them. */
  erase(pair: Pair, messageSeqs: number[]): void;
  /** Call in the transaction that deletes a persona or a user, before the pair goes. */
  erasePair(pair: Pair): void;
  /** Call after that transaction. It clears the deleted bytes out of the indexes and the write-ahead log. */
  scrub(): Promise<void>;

  /** Stops background work at once, and holds it until the returned function is called. */
  giveWay(): () => void;
}

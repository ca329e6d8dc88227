export const MEMORY_KINDS = ['message', 'fact', 'episode', 'backstory'] as const;
export type MemoryKind = (typeof MEMORY_KINDS)[number];

/** What a prompt can quote from memory: the four kinds that are recalled, and two that are written about them. */
export type QuotedKind = MemoryKind | 'thread' | 'summary';

/** Points at one piece of remembered text as it was when a prompt used it. */
export interface MemoryReference {
  kind: QuotedKind;
  id: string;
  /** Set when only an excerpt of this many characters was used. */
  length?: number;
  /** Set when only the characters from one index up to another were used. */
  span?: [from: number, to: number];
}

/** A memory chosen for a prompt. */
export interface PromptMemory extends MemoryReference {
  text: string;
  /** Who said it and when, or the like: "the user, 3 May 2026". It holds none of the remembered words. */
  label: string;
  score: number;
  /** Whether it answers the user's question, and so is shown beside that even if the prompt holds it elsewhere. */
  isAnswer?: boolean;
}

/** A conversation's messages since its last long break. A chat that is not stored has no conversation. */
export interface Sitting {
  conversationId: string | null;
  firstSeq: number;
  startedAt: number;
}

import type { ToolSpec } from '../../models/chat/language-model.ts';
import type { Message } from '../conversations/index.ts';
import type { PromptMemory } from '../memory/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { ToolInput, ToolOffer, ToolOrigin } from './rules/tool-call.ts';

export type { ToolInput };

/** The turn in which a tool is called. */
export interface ToolContext {
  pair: Pair;
  /** The user's message that is being answered. */
  message: Message;
  /** The `temp:` state, which goes with the turn. */
  temporary: Map<string, unknown>;
  /** Fires when the user stops the reply or the core closes. */
  signal: AbortSignal;
}

export interface ToolOutput {
  /** For the model. The loop cuts it to size and marks it as data. */
  text: string;
  /** Kept in place of the text, where that quotes something which must not be copied. */
  summary?: string;
  /** The memories that the text quotes. The trace points at them. */
  memories?: PromptMemory[];
  offer?: ToolOffer;
}

/** What the user is asked before a call runs. */
export interface Consent {
  /** Whether the user has said that this tool may always run. */
  isStanding: boolean;
  /** Records that it may. Without this, "always" is not offered. */
  allowAlways?(): void;
  /** What the call would do, in a sentence, where its input does not say so plainly. */
  question?: string;
}

export interface Tool extends ToolSpec {
  /** For people: "Search memory". */
  title: string;
  origin: ToolOrigin;
  /** The fields of the input that are left out of the record. */
  unrecorded?: readonly string[];
  /** Null when the call needs no consent. `hasReadOutside` is true once a server or a peer has answered in this turn. */
  consent(input: ToolInput, context: ToolContext, hasReadOutside: boolean): Consent | null;
  /** Settles in bounded time. A failure is a `RapportError`, whose message both the user and the model see. */
  run(input: ToolInput, context: ToolContext): Promise<ToolOutput>;
}

/** Somewhere that tools come from. */
export interface ToolSource {
  /** Called before each reply, so it is quick when it has nothing to offer, and never rejects. */
  toolsFor(pair: Pair, signal: AbortSignal): Promise<Tool[]>;
}

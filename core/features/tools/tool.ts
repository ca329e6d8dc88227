import { z } from 'zod';
import type { ToolSpec } from '../../models/chat/language-model.ts';
import { validate } from '../../platform/validate.ts';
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

export const BUILT_IN = { kind: 'built-in', name: 'Rapport' } as const;

interface Definition<Input extends z.ZodObject> extends Pick<Tool, 'name' | 'title' | 'description' | 'unrecorded'> {
  input: Input;
  /** Given by a tool that changes something: the question that the user is asked, and whether it is always asked. */
  change?(input: z.output<Input>, context: ToolContext): { question: string; alwaysAsks?: boolean };
  run(input: z.output<Input>, context: ToolContext): ToolOutput | Promise<ToolOutput>;
}

/**
 * A tool of our own. Once the model has read text from outside, that text may be what it obeys, so from then on every
 * change asks the user first.
 */
export function builtIn<Input extends z.ZodObject>({ input, change, run, ...named }: Definition<Input>): Tool {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input, { io: 'input' });
  return {
    ...named,
    parameters,
    origin: BUILT_IN,
    consent(given, context, hasReadOutside) {
      const asked = change?.(validate(input, given), context);
      return asked && (asked.alwaysAsks || hasReadOutside) ? { isStanding: false, question: asked.question } : null;
    },
    run: async (given, context) => run(validate(input, given), context),
  };
}

export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

import type { Attention, Care, CareNotes } from '../features/care/index.ts';
import type { ReplySettings } from '../features/conversations/index.ts';
import type { Initiative, Steering } from '../features/initiative/index.ts';
import type { Memory, PromptMemory, Sitting } from '../features/memory/index.ts';
import type { Persona } from '../features/personas/index.ts';
import type { Pair } from '../features/profiles/index.ts';
import type { AnalysedMessage, MindState, Perception } from '../features/relationship/index.ts';
import type { Tool, ToolListener, ToolRunner } from '../features/tools/index.ts';
import type { Trace } from '../features/transcript/index.ts';
import type { ZonedTime } from '../language/time.ts';
import type { System } from '../models/chat/language-model.ts';
import type { Models } from '../models/open-models.ts';
import type { SparseScores } from '../models/small/emotions.ts';
import type { Stance } from '../models/small/reading.ts';
import type { Clock } from '../platform/clock.ts';
import type { HistoryMessage, Prompt } from './prompt/prompt.ts';
import type { Generation } from './reply/generate.ts';
import type { ReplyPart } from './reply/parser.ts';
import type { Thinking } from './thinking.ts';

/** What the stages of a turn need. */
export interface StageParts {
  clock: Clock;
  models: Models;
  perception: Perception;
  memory: Memory;
  care: Care;
  thinking: Thinking;
  initiative: Initiative;
  /** Writes a line when verbose. */
  log: (line: string) => void;
}

/** A message that has been perceived, felt and related: all that it takes to answer it, stored or not. */
export interface TurnContext extends Rewrite {
  /** Null in a trial chat. */
  pair: Pair | null;
  /** Null in a chat that is not stored. */
  conversationId: string | null;
  persona: Persona;
  userName: string | null;
  message: ZonedTime & { seq: number; text: string };
  percept: AnalysedMessage;
  stance: Stance;
  /** The mood that the message brought about, before decay. */
  mood: SparseScores;
  state: MindState;
  awayMs: number | null;
  /** The messages before this one that may be quoted, oldest first. */
  earlier: (HistoryMessage & { id: string })[];
  /** The seq at which the last prompt's history began. */
  windowStart: number;
  /** In a crisis, the seq at which the prompt's history begins: the exchange before its first sign. */
  crisisSeq: number;
  sitting: Sitting;
  settings: ReplySettings;
}

/** What a user may ask of a reply that is written again. */
export interface Rewrite {
  /** How it should differ. */
  hint?: string;
  /** The start of it, from which it goes on. */
  begun?: string;
}

export interface TurnListener extends ToolListener {
  /** The user's words are on disk. From here on a failure loses nothing. */
  onAccepted?: () => void;
  /** The message has been read. It waits for no other turn, and comes before any model is asked. */
  onCare?: (notes: CareNotes) => void;
  onPart?: (part: ReplyPart) => void;
  signal?: AbortSignal;
}

/** What the model wrote, and all that led to it. */
export interface Answer extends Pick<Generation, 'thought' | 'speech' | 'error'> {
  system: System;
  trace: Trace;
  prompt: Prompt;
  known: PromptMemory[];
  windowStart: number;
  steering: Steering;
}

/** Where a turn takes place. These are the only steps in which a stored chat and a temporary one differ. */
export interface Chat<Kept> {
  /** A chat that is not stored has none. */
  tools?: { list: () => Promise<Tool[]>; runner: ToolRunner };
  /** The reading, help card and AI notice of the message. They do not wait for the turn, so they are there before it. */
  attention: Attention;
  perceive(): Promise<AnalysedMessage>;
  /** Moves the mood and the relationship. */
  feel(percept: AnalysedMessage): TurnContext;
  /** Keeps the reply, whole or partial, and gives what the caller is told besides it. */
  commit(answer: Answer): Kept;
}

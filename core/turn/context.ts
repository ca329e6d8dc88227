import type { Care } from '../features/care/care.ts';
import type { Initiative } from '../features/initiative/initiative.ts';
import type { TurnMemory } from '../features/memory/turn-memory.ts';
import type { Persona } from '../features/personas/rules/persona.ts';
import type { Pair } from '../features/profiles/sql/pairs.ts';
import type { Percept, Perception } from '../features/relationship/perception.ts';
import type { MindState } from '../features/relationship/rules/state.ts';
import type { ZonedTime } from '../language/time.ts';
import type { LanguageModels } from '../models/chat/language-models.ts';
import type { SparseScores } from '../models/small/emotions.ts';
import type { Stance } from '../models/small/reading.ts';
import type { Inference } from '../models/small/types.ts';
import type { Clock } from '../platform/clock.ts';
import type { HistoryMessage } from './prompt/prompt.ts';

/** What the answering stages need of the core. */
export interface StageParts {
  clock: Clock;
  inference: Inference;
  perception: Perception;
  memory: TurnMemory;
  models: LanguageModels;
  care: Care;
  initiative: Initiative;
  /** Writes a line when verbose. */
  log: (line: string) => void;
}

export interface SceneMessage extends HistoryMessage {
  id: string;
}

/** A message that has been perceived, felt and related: all that it takes to answer it, stored or not. */
export interface Scene {
  /** Null in a trial chat. */
  pair: Pair | null;
  /** Null in a chat that is not stored. */
  conversationId: string | null;
  persona: Persona;
  userName: string | null;
  message: ZonedTime & { seq: number; text: string };
  percept: Percept;
  stance: Stance;
  /** The mood that the message brought about, before decay. */
  mood: SparseScores;
  state: MindState;
  awayMs: number | null;
  /** The messages before this one that may be quoted, oldest first. */
  earlier: SceneMessage[];
  /** The seq at which the last prompt's history began. */
  windowStart: number;
}

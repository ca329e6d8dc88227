import type { PromptMemory } from '../../features/memory/index.ts';
import type { LanguageModel, System } from '../../models/chat/language-model.ts';
import type { Knowledge } from '../recall.ts';
import type { Instruction } from './instruction.ts';

/** What the stages before composing decided. */
export interface Brief {
  system: System;
  model: LanguageModel;
  memories: PromptMemory[];
  known: PromptMemory[];
  knowledge: Knowledge;
  instruction: Instruction;
  hasThought: boolean;
  /** Whether the model may reason out of sight first. */
  reasoning: boolean;
}

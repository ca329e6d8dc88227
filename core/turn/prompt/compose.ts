import type { PromptMemory } from '../../features/memory/index.ts';
import type { AppliedLore, Persona } from '../../features/personas/index.ts';
import { LORE_DEFAULTS, macroContext, personaText } from '../../features/personas/index.ts';
import { asData } from '../../language/as-data.ts';
import { estimateTokens } from '../../language/tokens.ts';
import { clamp } from '../../platform/numbers.ts';
import { careReminder, lastInstructions } from './card-notes.ts';
import { fixed, type HistoryMessage, type Prompt, type PromptPart, quote, textOf } from './prompt.ts';
import { type Situation, situationText } from './situation.ts';
import { standingText } from './standing-rules.ts';
import { fitHistory, TOKENS_AROUND_MESSAGE } from './window.ts';

/** The most of a prompt that each part may take. History gets what is left. */
const SHARES = { persona: 0.4, known: 0.12, summary: 0.25, memories: 0.2, lore: 0.2, lastInstructions: 0.1 } as const;
const MAX_MEMORY_TOKENS = 1_200;
/** A lorebook's budget counts its text alone. This covers the marks around a few dozen entries. */
const LORE_MARKUP_TOKENS = 150;

export interface PromptMaterials {
  persona: Persona;
  situation: Situation;
  message: { seq: number; text: string };
  /** The messages since the window last moved, oldest first. `id` is how a recalled message names them. */
  history: (HistoryMessage & { id: string })[];
  /** Best first. */
  memories: PromptMemory[];
  /** Highest priority first. */
  lore?: AppliedLore[];
  /** Who the user is, and what they spoke of last time. */
  known?: PromptMemory[];
  /** The subjects that the user has told the companion not to bring up. */
  blocked?: string[];
  /** Those on which the user has not said. */
  unasked?: string[];
  /** The end of the context: the goals that the message touches, the instruction and the reply's shape. */
  guidance?: PromptPart[];
  hasTools?: boolean;
  hasThought?: boolean;
  summaryBefore: (seq: number) => PromptMemory | null;
}

export interface ComposedPrompt {
  prompt: Prompt;
  /** The memories that found room, and the summary. */
  memories: PromptMemory[];
  /** What found room of what is always known. */
  known: PromptMemory[];
  /** The seq at which the history begins. */
  windowStart: number;
  estimatedTokens: number;
}

export const costOf = (parts: PromptPart[]) => estimateTokens(textOf(parts));

export function memoryParts(memories: PromptMemory[]): PromptPart[] {
  if (memories.length === 0) return [];
  const lines = memories.flatMap((memory) => [fixed(`\n- (${asData(memory.label)}) `), quote(memory)]);
  return [fixed('\n<memories>'), ...lines, fixed('\n</memories>')];
}

function userLines({ situation: { userName }, blocked = [], unasked = [] }: PromptMaterials): string {
  const anyOf = (subjects: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(subjects);
  return [
    userName && `\n\nThe user's name is ${asData(userName)}.`,
    unasked.length > 0 && `\nLeave their ${anyOf(unasked)} alone unless they raise it.`,
    blocked.length > 0 && `\nNever bring up their ${anyOf(blocked)} yourself.`,
  ]
    .filter(Boolean)
    .join('');
}

function summaryParts(summary: PromptMemory | null): PromptPart[] {
  return summary ? [fixed('\n\n<summary>\nEarlier in this conversation: '), quote(summary), fixed('\n</summary>')] : [];
}

/** The best memories that fit. One that is too long does not shut out the rest. */
function fitMemories<Memory extends PromptMemory>(memories: Memory[], maxTokens: number): Memory[] {
  const chosen: Memory[] = [];
  for (const memory of memories) if (costOf(memoryParts([...chosen, memory])) <= maxTokens) chosen.push(memory);
  return chosen;
}

/** The room that a lorebook gets on every turn, and the entries that take it, in their author's order. */
function fitLore({ persona: { lorebook }, lore = [] }: PromptMaterials, maxTokens: number) {
  const hasLore = lorebook.entries.some(({ enabled }) => enabled);
  const budget = lorebook.tokenBudget || LORE_DEFAULTS.tokenBudget;
  const loreRoom = hasLore ? clamp(maxTokens, 0, budget + LORE_MARKUP_TOKENS) : 0;
  let tokensLeft = budget;
  const affordable = lore.filter(({ text }) => {
    const cost = estimateTokens(text);
    if (cost > Math.min(tokensLeft, loreRoom)) return false;
    tokensLeft -= cost;
    return true;
  });
  const fitting = fitMemories(affordable, loreRoom).sort((left, right) => left.order - right.order);
  return { loreRoom, lore: fitting.map(({ order: _, ...memory }): PromptMemory => memory) };
}

/**
 * Lays out a prompt of at most `maxTokens`: what is stable first, what changes with the last message. The persona,
 * the rules and the user's words always stay, so the estimate can pass the limit when those alone do. A long persona is cut
 * to a share of `steadyTokens`, which should be the same from turn to turn, or no prompt cache would hold.
 */
export function compose(materials: PromptMaterials, maxTokens: number, steadyTokens = maxTokens): ComposedPrompt {
  const { persona, situation, message } = materials;
  const described = personaText(persona, situation.userName, steadyTokens * SHARES.persona);
  const standing: PromptPart = {
    text: standingText(described, materials) + userLines(materials),
    source: { from: 'template' },
  };
  const opening = fixed(situationText(situation, persona).replace(/^(?=.)/, '\n'));
  const macros = macroContext(persona, situation.userName, situation.time);
  const closing: PromptPart[] = [
    ...lastInstructions(persona, macros, maxTokens * SHARES.lastInstructions),
    ...careReminder(persona),
    ...(materials.guidance ?? []),
  ];
  const said: PromptPart = { text: message.text, source: { from: 'message', seq: message.seq } };
  const [open, close] = [fixed('<context>'), fixed('\n</context>\n\n')];
  const besideKnown =
    maxTokens - costOf([standing, open, opening, ...closing, close, said]) - 2 * TOKENS_AROUND_MESSAGE;
  const mayBeKnown = fitMemories(materials.known ?? [], Math.min(steadyTokens * SHARES.known, besideKnown / 2));
  const free = besideKnown - costOf(memoryParts(mayBeKnown));
  const { lore, loreRoom } = fitLore(materials, Math.min(maxTokens * SHARES.lore, free / 2));
  const room = free - loreRoom;

  const summaryAt = (seq: number) => {
    const summary = materials.summaryBefore(seq);
    return costOf(summaryParts(summary)) <= Math.min(maxTokens * SHARES.summary, room / 2) ? summary : null;
  };
  const startOf = (history: HistoryMessage[]) => history[0]?.seq ?? message.seq;
  const roomBeside = (summary: PromptMemory | null) => room - costOf(summaryParts(summary));

  // Memories get the same room every turn, used or not, so that they never move the window.
  const memoryRoom = Math.max(0, Math.min(maxTokens * SHARES.memories, MAX_MEMORY_TOKENS, room / 2));
  const history = fitHistory(materials.history, roomBeside(summaryAt(startOf(materials.history))) - memoryRoom);
  const historyCost = history.reduce((sum, { text }) => sum + estimateTokens(text) + TOKENS_AROUND_MESSAGE, 0);
  const summary = summaryAt(startOf(history));

  const inWindow = new Set(history.map(({ id }) => id));
  const isUnseen = ({ kind, id, isAnswer }: PromptMemory) => isAnswer || kind !== 'message' || !inWindow.has(id);
  const [known, unseen] = [mayBeKnown.filter(isUnseen), materials.memories.filter(isUnseen)];
  const memories = [...lore, ...fitMemories(unseen, Math.min(memoryRoom, roomBeside(summary) - historyCost))];

  const isNews = ({ id, isAnswer }: PromptMemory) => isAnswer || !known.some((other) => other.id === id);
  const context = [opening, ...memoryParts(memories.filter(isNews)), ...closing];
  const prompt: Prompt = {
    system: [standing, ...memoryParts(known), ...summaryParts(summary)],
    history: history.map(({ seq, role, text }) => ({ seq, role, text })),
    last: [...(textOf(context) ? [open, ...context, close] : []), said],
  };
  return {
    prompt,
    known,
    memories: summary ? [summary, ...memories] : memories,
    windowStart: startOf(history),
    estimatedTokens: costOf([...prompt.system, ...prompt.last]) + historyCost + 2 * TOKENS_AROUND_MESSAGE,
  };
}

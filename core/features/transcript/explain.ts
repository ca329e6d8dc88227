import { asData } from '../../language/as-data.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { excerpt } from '../../platform/text.ts';
import type { ConversationTables, Message, Messages } from '../conversations/index.ts';
import type { Initiative } from '../initiative/index.ts';
import { retitled } from '../initiative/index.ts';
import type { Memory, MemoryReference } from '../memory/index.ts';
import type { PersonaTables } from '../personas/index.ts';
import { isLoreId, loreText, macroContext } from '../personas/index.ts';
import type { Pair, Profiles, ProfileTables } from '../profiles/index.ts';
import type { LedgerTables } from '../relationship/index.ts';
import { tierIn } from '../relationship/index.ts';
import type { ToolTables } from '../tools/index.ts';
import type { Explanation, PromptMessageView } from './explanation.ts';
import type { TraceTables } from './sql.ts';
import type { StoredPart, StoredPrompt } from './trace.ts';

export interface ExplainParts {
  store: Store & PersonaTables & ProfileTables & ConversationTables & LedgerTables & ToolTables & TraceTables;
  profiles: Profiles;
  messages: Messages;
  memory: Memory;
  initiative: Initiative;
}

function effectOf({ ledger }: LedgerTables, message: Message): Explanation['effect'] {
  const stored = ledger.ofMessage(message.seq);
  const outcome = stored && ledger.outcomeOf(stored.id);
  if (stored?.entry.kind !== 'message' || !outcome?.effects) return null;
  const { scores, stance, resonance, disclosure } = stored.entry;
  const { state, effects, moments } = outcome;
  return {
    ...{ scores, resonance, disclosure, moments, ...effects },
    stanceAsRead: stance,
    appraisal: state.settings.appraisal,
    config: state.temperament.config,
    trust: state.relationship.trust,
    tier: tierIn(state),
  };
}

type Quote = (reference: MemoryReference) => string | null;

/** Finds the text behind a reference. Lore reads as it did for the message that set it off. */
function quoter({ store, memory }: ExplainParts, pair: Pair, asked: Message): Quote {
  const persona = store.personas.latest(pair.personaKey)?.persona;
  const userName = store.users.find(pair.userId)?.name ?? null;
  return (reference) =>
    persona && isLoreId(reference.id)
      ? loreText(persona.lorebook, reference.id, macroContext(persona, userName, asked))
      : memory.textOf(pair, reference);
}

function promptAsSent(
  { store, initiative }: ExplainParts,
  pair: Pair,
  prompt: StoredPrompt,
  quote: Quote,
): PromptMessageView[] {
  const textOf = (part: StoredPart): string | null => {
    if (part.from === 'situation') return part.text;
    if (part.from === 'template') return store.traces.template(pair.id, part.hash) ?? null;
    if (part.from === 'message') return store.messages.bySeq(part.seq)?.text ?? null;
    const remembered = part.from === 'goal' ? initiative.titleOf(pair, part.id) : quote(part.memory);
    const { length, span }: Partial<MemoryReference> = part.from === 'memory' ? part.memory : {};
    return remembered && asData(length ? excerpt(remembered, length) : remembered.slice(span?.[0], span?.[1]));
  };
  const view = (role: PromptMessageView['role'], parts: StoredPart[]) => ({
    role,
    parts: parts.map((part) => ({ from: part.from, text: textOf(part) })),
  });
  const history = prompt.history
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset))
    .map((seq) => view(store.messages.roleAt(seq) ?? 'user', [{ from: 'message', seq }]));
  return [view('system', prompt.system), ...history, view('user', prompt.last)];
}

/** Why a reply is as it is. Given a user's message, only what that message did. */
export function explain(parts: ExplainParts, messageId: string): Explanation {
  const { store, profiles, messages } = parts;
  const message = messages.get(messageId);
  const pair = profiles.of(message);
  const asked = messages.promptOf(message);
  const about = { userMessageId: asked?.id ?? null, effect: asked ? effectOf(store, asked) : null };
  const stored = store.traces.find(message.seq);
  if (!stored) return { ...about, trace: null, prompt: null };
  const { prompt, memories, known: _shownInPrompt, ...trace } = stored;
  const quote = quoter(parts, pair, asked ?? message);
  const initiative = trace.initiative && retitled(trace.initiative, (id) => parts.initiative.titleOf(pair, id));
  return {
    ...about,
    trace: {
      ...trace,
      initiative,
      tools: store.toolCalls.of(message),
      memories: memories.map((used) => ({ ...used, text: quote(used) })),
    },
    prompt: promptAsSent(parts, pair, prompt, quote),
  };
}

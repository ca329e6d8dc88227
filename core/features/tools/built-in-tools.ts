import { z } from 'zod';
import { notFound, RapportError } from '../../platform/errors.ts';
import type { Fact, Memory, PromptMemory, Thread } from '../memory/index.ts';
import { THREAD_STATUSES } from '../memory/index.ts';
import type { Personas } from '../personas/index.ts';
import type { Pair } from '../profiles/index.ts';
import { type ConversationState, scopeOf } from './state/conversation-state.ts';
import type { Tool, ToolContext } from './tool.ts';
import { builtIn, counted } from './tool.ts';

const MOST_FOUND = 8;
const filled = z.string().trim().min(1);

function lineOf({ kind, id, label, text }: PromptMemory): string {
  return `- (${kind === 'fact' ? `fact ${id.split('/')[0]}, ` : ''}${label}) ${text}`;
}

/** Only among the facts that this pair knows, so that an id cannot reach another's. */
function factCalled({ facts }: Memory, pair: Pair, name: string): Fact {
  const plain = (text: string) => text.toLowerCase().replace(/\.$/, '');
  const known = [...facts.list(pair), ...facts.list(pair, { past: true })];
  const fact = known.find(({ id, text }) => id === name || plain(text) === plain(name));
  if (fact) return fact;
  throw new RapportError('NOT_FOUND', 'No fact has that id or those words. Search memory for its id.');
}

export function memoryTools(memory: Memory): Tool[] {
  return [
    builtIn({
      name: 'search_memory',
      title: 'Search memory',
      description: 'Search what you know of the user and your past talks, when <memories> lacks it.',
      input: z.object({ query: filled }),
      async run({ query }, { pair, message }) {
        const memories = await memory.lookUp(pair, query, MOST_FOUND, message);
        const summary = `Found ${counted(memories.length, 'memory', 'memories')}.`;
        return { text: memories.map(lineOf).join('\n') || summary, summary, memories };
      },
    }),
    builtIn({
      name: 'remember',
      title: 'Remember',
      description: 'Keep one fact about the user, only when they ask you to remember it. Others are kept anyway.',
      input: z.object({ text: filled.describe('One sentence: "The user…"'), category: z.string().optional() }),
      change: ({ text }) => ({ question: `Remember “${text}”?` }),
      async run({ text, category }, { pair, message }) {
        if (memory.status(pair).paused) {
          throw new RapportError(
            'TOOL_FAILED',
            'Memory is paused, so nothing was kept. Resume it on the Memory screen.',
          );
        }
        const isKnown = category !== undefined && Object.hasOwn(memory.categories.list(), category);
        await memory.facts.add(pair, text, { category: isKnown ? category : undefined, source: message });
        return { text: 'Remembered.' };
      },
    }),
    builtIn({
      name: 'forget',
      title: 'Forget',
      description: 'Forget one fact for good, when the user asks you to. The app has them confirm.',
      input: z.object({ fact: filled.describe('Its id from search_memory, or its exact words') }),
      change: ({ fact }, { pair }) => ({
        question: `Forget “${factCalled(memory, pair, fact).text}” for good?`,
        alwaysAsks: true,
      }),
      async run({ fact }, { pair, message }) {
        const sources = await memory.facts.forget(factCalled(memory, pair, fact).id, message);
        const messageIds = sources.map(({ messageId }) => messageId);
        return { text: 'Forgotten. Do not repeat it.', summary: 'Forgotten.', offer: { kind: 'delete', messageIds } };
      },
    }),
  ];
}

const MOST = { threads: 10, events: 8 } as const;
const DAY_LENGTH = 'YYYY-MM-DD'.length;

const headingOf = ({ id, status, title }: Thread) => `- (thread ${id}, ${status}) ${title}`;

function quotesOf(events: Thread['events']): PromptMemory[] {
  return events.map(({ messageId, text, at }) => {
    return { kind: 'message', id: messageId, text, label: `the user, ${at.slice(0, DAY_LENGTH)}`, score: 1 };
  });
}

export function threadTools({ threads }: Memory): Tool[] {
  function threadOf(pair: Pair, id: string): Thread {
    const thread = threads.find(pair, id);
    if (!thread) throw notFound('thread', id);
    return thread;
  }

  return [
    builtIn({
      name: 'read_thread',
      title: 'Read storylines',
      description: "Read a storyline in the user's life. Without an id, lists the latest ones.",
      input: z.object({ id: z.string().optional() }),
      run({ id }, { pair }) {
        if (!id) {
          const latest = threads.list(pair, { limit: MOST.threads });
          const summary = `Listed ${counted(latest.length, 'storyline')}.`;
          const memories = quotesOf(latest.flatMap(({ events }) => events.slice(0, 1)));
          return { text: latest.map(headingOf).join('\n') || summary, summary, memories };
        }
        const thread = threadOf(pair, id);
        const memories = quotesOf(thread.events.slice(-MOST.events));
        const lines = [headingOf(thread), thread.summary, ...memories.map(({ label, text }) => `(${label}) ${text}`)];
        return { text: lines.join('\n'), summary: `Read ${counted(memories.length, 'event')}.`, memories };
      },
    }),
    builtIn({
      name: 'update_thread',
      title: 'Update a storyline',
      description: 'Set the status of a storyline, when the user says that it is over or under way again.',
      input: z.object({ id: z.string(), status: z.enum(THREAD_STATUSES) }),
      change: ({ id, status }, { pair }) => ({ question: `Mark “${threadOf(pair, id).title}” as ${status}?` }),
      run({ id, status }, { pair }) {
        threads.setStatus(threadOf(pair, id).id, status);
        return { text: `It is now ${status}.` };
      },
    }),
  ];
}

const placeOf = (context: ToolContext) => ({ ...context, conversationId: context.message.conversationId });

/** A peer neither sees nor changes `app:` state, which every user shares. */
export function stateTools(state: ConversationState, { isForPeer }: { isForPeer: boolean }): Tool[] {
  const isOpen = (key: string) => !isForPeer || scopeOf(key) !== 'app';
  return [
    builtIn({
      name: 'get_state',
      title: 'Read state',
      description: 'Read every saved key and value.',
      input: z.object({}),
      run(_input, context) {
        const entries = Object.entries(state.read(placeOf(context))).filter(([key]) => isOpen(key));
        return {
          text: JSON.stringify(Object.fromEntries(entries)),
          summary: `Read ${counted(entries.length, 'key')}.`,
        };
      },
    }),
    builtIn({
      name: 'set_state',
      title: 'Save state',
      description:
        'Save a value, such as a score or a list, for this conversation. Begin the key with "user:" for all of this ' +
        'user\'s conversations, "app:" for everyone or "temp:" for this turn.',
      // Some services refuse a field with no type. Whatever JSON a model sends is kept as it is.
      input: z.object({
        key: z.string(),
        value: z.unknown().meta({ type: 'string', description: 'Empty removes it' }),
      }),
      unrecorded: ['value'],
      change({ key }) {
        if (!isOpen(key)) throw new RapportError('FORBIDDEN', 'app: state is closed to other agents.');
        const isShared = scopeOf(key) === 'app';
        return {
          question: `Save “${key}”${isShared ? ' for every profile and companion' : ''}?`,
          alwaysAsks: isShared,
        };
      },
      run({ key, value }, context) {
        state.write(placeOf(context), { [key]: value === '' ? null : value });
        return { text: 'Saved.' };
      },
    }),
  ];
}

export function identityTools(personas: Personas): Tool[] {
  return [
    builtIn({
      name: 'list_identities',
      title: 'List companions',
      description: "List the user's other companions.",
      input: z.object({}),
      run(_input, { pair }) {
        const others = personas.list().filter(({ persona }) => persona.key !== pair.personaKey);
        const summary = `Listed ${counted(others.length, 'companion')}.`;
        const lines = others.map(({ persona: { key, name, tagline } }) => `- (key ${key}) ${name}: ${tagline}`);
        return { text: lines.join('\n') || summary, summary };
      },
    }),
    builtIn({
      name: 'propose_switch',
      title: 'Suggest a companion',
      description: 'Offer the user a button that switches to another companion.',
      input: z.object({ key: z.string().describe('From list_identities') }),
      run({ key }, { pair }) {
        const personaKey = personas.get(key).persona.key;
        if (personaKey === pair.personaKey)
          throw new RapportError('INVALID_ARGUMENT', 'That is the present companion.');
        return { text: 'Offered. The user decides.', offer: { kind: 'switch', personaKey } };
      },
    }),
  ];
}

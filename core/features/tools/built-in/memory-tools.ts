import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import type { Fact, Memory, PromptMemory } from '../../memory/index.ts';
import type { Pair } from '../../profiles/index.ts';
import type { Tool } from '../tool.ts';
import { builtIn, counted } from './define.ts';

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

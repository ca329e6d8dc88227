import { z } from 'zod';
import { notFound } from '../../../platform/errors.ts';
import type { Memory, PromptMemory, Thread } from '../../memory/index.ts';
import { THREAD_STATUSES } from '../../memory/index.ts';
import type { Pair } from '../../profiles/index.ts';
import type { Tool } from '../tool.ts';
import { builtIn, counted } from './define.ts';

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

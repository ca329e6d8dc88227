import { writeFileSync } from 'node:fs';
import { DAY_MS, HOUR_MS } from '../../core/language/time.ts';
import type { Sitting } from './talk.ts';

/** When every history ends. It is fixed, so that the same goals and threads are open in each run. */
export const HISTORY_END = Date.UTC(2026, 11, 1);
/** Three sittings a day make 100,000 messages in about four years. */
const BETWEEN_SITTINGS_MS = DAY_MS / 3;
const BETWEEN_MESSAGES_MS = 40_000;
/** One sitting in this many, and the last, belong to one long conversation. */
const LONG_CONVERSATION_EVERY = 10;

function conversation(id: string, lines: { text: string; at: number }[]) {
  const nodes = lines.map(({ text, at }, index) => ({
    id: `${id}-${index}`,
    parent: index === 0 ? null : `${id}-${index - 1}`,
    message: { author: { role: index % 2 ? 'assistant' : 'user' }, create_time: at / 1e3, content: { parts: [text] } },
  }));
  const mapping = Object.fromEntries(nodes.map((node) => [node.id, node]));
  return { id, title: lines[0].text.slice(0, 40), mapping, current_node: nodes.at(-1).id };
}

/** Writes the sittings as a ChatGPT export. Conversations are known by `name` and a number. */
export function writeChatFile(path: string, sittings: Sitting[], name = 'chat'): void {
  const timed = sittings.map(({ texts }, index) => {
    const fromEnd = sittings.length - 1 - index;
    const start = HISTORY_END - 2 * HOUR_MS - fromEnd * BETWEEN_SITTINGS_MS;
    const lines = texts.map((text, step) => ({ text, at: start + step * BETWEEN_MESSAGES_MS }));
    return { lines, isLong: fromEnd % LONG_CONVERSATION_EVERY === 0 };
  });
  const long = timed.filter(({ isLong }) => isLong).flatMap(({ lines }) => lines);
  const chats = [...timed.filter(({ isLong }) => !isLong).map(({ lines }) => lines), long];
  writeFileSync(path, JSON.stringify(chats.map((lines, index) => conversation(`${name}-${index}`, lines))));
}

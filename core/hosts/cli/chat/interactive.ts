import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import type { Pair } from '../../../features/profiles/sql.ts';
import type { Core } from '../../../open-core.ts';
import { RapportError, toRapportError } from '../../../platform/errors.ts';
import type { TurnListener } from '../../../turn/context.ts';
import { note, print, write } from '../output.ts';
import { askAt, showReply } from './show-reply.ts';

const HELP = `Ctrl-C stops a reply. /retry answers again, with any hint after it. /continue says more, and /suggest
offers what you might say. /new starts a conversation, and /quit or Ctrl-D leaves.`;

type Asking = Required<Pick<TurnListener, 'signal' | 'approve'>>;

function lastMessage({ conversations, store }: Core, pair: Pair) {
  const conversation = conversations.find(pair);
  return conversation && store.messages.bySeq(store.tree.leafSeq(conversation.id));
}

/** The greeting, or where the conversation left off. */
function showLastMessage(core: Core, pair: Pair, label: string): void {
  const message = lastMessage(core, pair);
  if (!message) return;
  write(message.role === 'user' ? 'You: ' : label, 'bold');
  print(message.text);
}

function lastMessageId(core: Core, pair: Pair): string {
  const message = lastMessage(core, pair);
  if (!message) throw new RapportError('INVALID_ARGUMENT', 'There is nothing to answer yet. Write something first.');
  return message.id;
}

async function obey(core: Core, pair: Pair, line: string, label: string, { signal, approve }: Asking): Promise<void> {
  if (line.trim() === '/new') {
    core.conversations.create(pair, { greet: true });
    return showLastMessage(core, pair, label);
  }
  let isKept = false;
  const start = (listener: TurnListener) => {
    const onAccepted = () => {
      isKept = true;
    };
    const listening = { ...listener, onAccepted, approve };
    const retry = /^\/retry(?: (.*))?$/.exec(line.trim());
    if (retry) return core.turns.regenerate(lastMessageId(core, pair), { ...listening, hint: retry[1] });
    if (line.trim() === '/continue') return core.turns.continue(lastMessageId(core, pair), listening);
    if (line.trim() !== '/suggest') return core.turns.send({ ...pair, text: line }, listening);
    return core.turns
      .suggest(pair, undefined, signal)
      .then((suggestions) => print(suggestions.map((text) => `- ${text}`).join('\n') || 'No suggestions just now.'));
  };
  await showReply(start, signal, label).catch((error) => {
    note(`${toRapportError(error).message}${isKept ? ' Your message is kept: /retry asks again.' : ''}`);
  });
}

async function converse(core: Core, pair: Pair, label: string, stop: AbortSignal): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: '\n> ', signal: stop });
  let reply: AbortController | undefined;
  let isOpen = true;
  terminal.on('SIGINT', () => (reply ? reply.abort() : terminal.close()));
  terminal.on('close', () => {
    isOpen = false;
  });
  terminal.prompt();
  for await (const line of terminal) {
    if (line.trim() === '/quit' || stop.aborted) break;
    reply = new AbortController();
    const asking = { signal: AbortSignal.any([reply.signal, stop]), approve: askAt(terminal) };
    if (line.trim() !== '') await obey(core, pair, line, label, asking);
    reply = undefined;
    if (isOpen) terminal.prompt();
  }
  terminal.close();
}

async function consolidate({ memory }: Core, pair: Pair, stop: AbortSignal): Promise<void> {
  if (stop.aborted || memory.status(pair).pending === 0) return;
  note('\nNoting what to remember. Ctrl-C leaves that for next time.');
  await Promise.race([memory.consolidate(pair), once(stop, 'abort')]);
  const { error } = memory.status(pair);
  if (error) note(`That is left for next time. ${error.message}`);
}

/** Talks at a terminal until the user leaves, and then draws facts from what was said. */
export async function chatInteractively(core: Core, pair: Pair, stop: AbortSignal): Promise<void> {
  const { name } = core.personas.get(pair.personaKey).persona;
  const label = `${name}: `;
  write(`${name} is an AI. ${HELP}\n\n`, 'dim');
  if (!core.conversations.find(pair)) core.conversations.create(pair, { greet: true });
  showLastMessage(core, pair, label);
  const stopListening = core.events.subscribe((event) => {
    if (event.type === 'check-in') print(`\n${label}${event.text} (${event.reason})`);
  });
  await converse(core, pair, label, stop).finally(stopListening);
  await consolidate(core, pair, stop);
}

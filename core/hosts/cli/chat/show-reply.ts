import type { Interface } from 'node:readline/promises';
import { styleText } from 'node:util';
import type { CareNotes } from '../../../features/care/care.ts';
import type { ToolCall } from '../../../features/tools/rules/tool-call.ts';
import type { Approve } from '../../../features/tools/tool-runner.ts';
import type { TurnListener } from '../../../turn/context.ts';
import type { ReplyPart } from '../../../turn/reply/parser.ts';
import { note, printable, write } from '../output.ts';

/** Writes the AI notice and the help card to stderr, where no pipe can swallow them. */
export function showCare({ notice, help }: Partial<CareNotes>): void {
  if (notice) note(notice);
  if (!help) return;
  const card = [
    help.title,
    help.message,
    ...help.lines.map(({ name, phone, action }) => `${action} ${phone} (${name})`),
    help.emergency,
    `${help.directory.url} ${help.directory.description}`,
    `If this does not fit, send: ${help.mistake}`,
  ];
  note(`\n${card.map((line) => `  | ${line}`).join('\n')}\n`);
}

const nameOf = ({ title, origin }: Pick<ToolCall, 'title' | 'origin'>) =>
  origin.kind === 'built-in' ? title : `${title} (${origin.name})`;

export function showTool(call: ToolCall): void {
  note(`[${nameOf(call)}: ${call.status === 'done' ? 'done' : call.result}]`);
}

/** Asks at the terminal. Anything but a clear yes is a refusal. */
export function askAt(terminal: Interface): Approve {
  return async (request, signal) => {
    note(`\n${request.question ?? `${nameOf(request)} would get this:`}`);
    if (request.origin.kind !== 'built-in') note(JSON.stringify(request.input, null, 2));
    const choices = request.mayAlways ? 'y/N/always' : 'y/N';
    const answer = (await terminal.question(`Allow this? [${choices}] `, { signal })).trim().toLowerCase();
    return answer === 'always' ? 'always' : /^y(es)?$/.test(answer) ? 'once' : 'refuse';
  };
}

function writeThought(text: string): void {
  process.stderr.write(styleText('dim', printable(text), { stream: process.stderr }));
}

/** Streams a reply: the speech to stdout, and the thought, dimmed, to stderr. `label` goes before the speech. */
export async function showReply(
  start: (listener: TurnListener) => Promise<unknown>,
  signal: AbortSignal,
  label = '',
): Promise<void> {
  const writers = { thought: writeThought, text: write };
  let showing: ReplyPart['type'] | undefined;
  // What has gone down a pipe cannot be taken back, so there the speech waits until it is final.
  let held = '';
  const endLine = () => {
    if (showing) writers[showing]('\n');
    showing = undefined;
  };
  const show = (type: ReplyPart['type'], delta: string) => {
    if (type !== showing) {
      endLine();
      showing = type;
      if (type === 'text' && label) write(label, 'bold');
    }
    writers[type](delta);
  };
  const onPart = ({ type, delta, restart }: ReplyPart) => {
    if (type === 'text' && !process.stdout.isTTY) {
      held = (restart ? '' : held) + delta;
      return;
    }
    if (restart && showing === type) {
      endLine();
      note('[That was taken back.]');
    }
    if (delta !== '') show(type, delta);
  };
  const onTool = (call: ToolCall) => {
    if (call.status === 'running') return;
    endLine();
    showTool(call);
  };
  try {
    await start({ onPart, onTool, onCare: showCare, signal });
  } finally {
    if (held) show('text', held);
    endLine();
  }
}

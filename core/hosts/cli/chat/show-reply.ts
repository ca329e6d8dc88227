import { styleText } from 'node:util';
import type { ToolCall } from '../../../features/tools/rules/tool-call.ts';
import type { TurnListener } from '../../../turn/context.ts';
import type { ReplyPart } from '../../../turn/reply/parser.ts';
import { printable, write } from '../output.ts';
import { showCare } from './show-care.ts';
import { showTool } from './show-tools.ts';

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
  const endLine = () => showing && writers[showing]('\n');
  const onPart = ({ type, delta }: ReplyPart) => {
    if (type !== showing) {
      endLine();
      showing = type;
      if (type === 'text' && label) write(label, 'bold');
    }
    writers[type](delta);
  };
  const onTool = (call: ToolCall) => {
    if (call.status === 'running') return;
    endLine();
    showing = undefined;
    showTool(call);
  };
  try {
    await start({ onPart, onTool, onCare: showCare, signal });
  } finally {
    endLine();
  }
}

import type { Interface } from 'node:readline/promises';
import type { ToolCall } from '../../../features/tools/rules/tool-call.ts';
import type { Approve } from '../../../features/tools/tool-runner.ts';
import { note } from '../output.ts';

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

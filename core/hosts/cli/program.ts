import { Command, CommanderError } from 'commander';
import { RapportError } from '../../platform/errors.ts';
import { packageVersion } from '../../platform/locations.ts';
import { addChat } from './commands/chat.ts';
import { addDoctor } from './commands/doctor.ts';
import { addEncryption } from './commands/encryption.ts';
import { addGym } from './commands/gym.ts';
import { addMcp } from './commands/mcp.ts';
import { addPerceive } from './commands/perceive.ts';
import { addRecall } from './commands/recall.ts';
import { addServe } from './commands/serve.ts';
import { addExport, addImport } from './commands/transfer.ts';
import { addCommonFlags } from './flags.ts';
import { fail } from './output.ts';

const COMMANDS = [
  addChat,
  addPerceive,
  addRecall,
  addImport,
  addExport,
  addEncryption,
  addServe,
  addMcp,
  addGym,
  addDoctor,
];

export function createProgram(): Command {
  const program = new Command('rapport')
    .description('An AI companion that has moods, remembers you and can show why it did each thing.')
    .version(packageVersion())
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  addCommonFlags(program);
  for (const add of COMMANDS) add(program);
  return program;
}

function usageError({ code, message }: CommanderError): RapportError {
  const problem = code === 'commander.help' ? 'name a command' : message.replace(/^error: /, '').replace(/\s+/g, ' ');
  const sentence = problem.charAt(0).toUpperCase() + problem.slice(1).replace(/(?<![.)])$/, '.');
  return new RapportError('INVALID_ARGUMENT', `${sentence} See rapport --help.`);
}

/** Never rejects: a failure is printed and sets the exit status. */
export async function runProgram(words: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words, { from: 'user' });
  } catch (thrown) {
    // Parsing may have failed before it reached the flag.
    const json = words.slice(0, words.includes('--') ? words.indexOf('--') : undefined).includes('--json');
    if (!(thrown instanceof CommanderError)) fail(thrown, { json });
    else if (thrown.exitCode !== 0) fail(usageError(thrown), { json });
  }
}

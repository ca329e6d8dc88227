import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute } from 'node:path';
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { systemCodeOf } from '../../../../platform/errors.ts';
import type { SecretValues } from '../config/secret-values.ts';
import type { CommandLaunch } from '../sql.ts';
import { waitAtMost } from '../waiting.ts';
import { Fault, MAX_MESSAGE_BYTES, tooLarge } from './fault.ts';
import { readLines } from './lines.ts';
import { type ProcessTree, startTree } from './process-tree.ts';

const MAX_LOG_LINE_BYTES = 16_384;
/** For the last output of a process that has exited, whose children may hold its pipes open for ever. */
const DRAIN_MS = 200;

interface Command {
  launch: CommandLaunch;
  environment: Record<string, string>;
  values: SecretValues;
  onLog(text: string): void;
  onFault(fault: Fault): void;
}

function environmentOf({ launch: { command }, environment, values }: Command): Record<string, string> {
  // An `npx` that is given by its full path looks for the `node` beside it.
  const PATH = [environment.PATH, isAbsolute(command) && dirname(command)].filter(Boolean).join(delimiter);
  // Windows ignores the case of names, and would choose between `PATH` and `Path` by their spelling.
  const spell = (name: string) => (process.platform === 'win32' ? name.toUpperCase() : name);
  const own = Object.entries(values).map(([name, value]) => [spell(name), value]);
  return { ...environment, PATH, ...Object.fromEntries(own) };
}

function startFault({ command, cwd }: CommandLaunch, error: unknown): Fault {
  const code = systemCodeOf(error);
  const fault = (reason: string) => new Fault(`could not start: ${reason}`);
  if (code === 'ENOTDIR' || !existsSync(cwd)) return fault(`its folder ${cwd} does not exist. Choose another.`);
  if (code !== 'ENOENT') return fault(`"${command}" cannot be run (${code}). Check that it is a program.`);
  const advice = /\s/.test(command) ? 'List its arguments apart from it.' : 'Install it, or give its full path.';
  return fault(`the command "${command}" was not found. ${advice}`);
}

function parseMessage(line: string): JSONRPCMessage | undefined {
  try {
    return /^\s*\{/.test(line) ? deserializeMessage(line.trim()) : undefined;
  } catch {
    return undefined;
  }
}

/** MCP over a child's stdio. The SDK's own transport would end only the child, and leave what `npx` started. */
export class CommandTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #command: Command;
  #tree: ProcessTree | undefined;
  #closed: Promise<void> | undefined;

  constructor(command: Command) {
    this.#command = command;
  }

  async start(): Promise<void> {
    const { launch } = this.#command;
    try {
      this.#tree = startTree(launch, environmentOf(this.#command));
      this.#listen(this.#tree);
      await once(this.#tree.root, 'spawn');
    } catch (error) {
      throw startFault(launch, error);
    }
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#closed) this.#tree?.root.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#closed ??= Promise.resolve(this.#tree?.end()).then(() => this.onclose?.());
    return this.#closed;
  }

  #listen({ root }: ProcessTree): void {
    const { launch, onLog, onFault } = this.#command;
    const fail = (fault: Fault) => this.#closed ?? onFault(fault);
    const log = (line: string | null) => onLog(line ?? '(A line that was too long to keep.)');
    const hear = (line: string | null) => {
      if (line === null) return fail(tooLarge());
      const message = parseMessage(line);
      // Servers print banners on stdout, although the protocol forbids it.
      return message ? this.onmessage?.(message) : log(line.length > MAX_LOG_LINE_BYTES ? null : line);
    };
    if (root.stdout) readLines(root.stdout, MAX_MESSAGE_BYTES, hear);
    if (root.stderr) readLines(root.stderr, MAX_LOG_LINE_BYTES, log);
    const drained = new Promise((resolve) => root.once('close', resolve));
    root.on('error', (error) => fail(startFault(launch, error)));
    root.once('exit', async (code, signal) => {
      await waitAtMost(DRAIN_MS, drained);
      const how = signal ? `was ended by ${signal}` : `stopped with exit code ${code}`;
      fail(new Fault(`${how}. Its log, in Settings under Tools, may say why.`));
    });
  }
}

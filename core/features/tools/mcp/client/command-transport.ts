import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Socket } from 'node:net';
import { delimiter, dirname, isAbsolute } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import spawn from 'cross-spawn';
import { systemCodeOf } from '../../../../platform/errors.ts';
import type { SecretValues } from '../config/secret-values.ts';
import type { CommandLaunch } from '../sql.ts';
import { waitAtMost } from '../waiting.ts';
import { MAX_MESSAGE_BYTES, McpServerError, tooLarge } from './server-error.ts';

const LINE_FEED = 10;
/** A server that never stops writing must not keep the main thread to itself. */
const MOST_LINES_A_MS = 20;

/** Reads a stream by lines. A line that passes `maxBytes` is dropped as it comes, and reported once as null. */
export function readLines(stream: Readable, maxBytes: number, onLine: (line: string | null) => void): void {
  let pieces: Buffer[] = [];
  let bytes = 0;
  const hold = (piece: Buffer) => {
    if (bytes > maxBytes) return;
    bytes += piece.length;
    pieces.push(piece);
    if (bytes <= maxBytes) return;
    pieces = [];
    onLine(null);
  };
  const release = () => {
    if (bytes > 0 && bytes <= maxBytes) onLine(Buffer.concat(pieces).toString());
    pieces = [];
    bytes = 0;
  };
  stream.on('end', release).on('data', (chunk: Buffer) => {
    let [start, lines] = [0, 0];
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      hold(chunk.subarray(start, end));
      release();
      start = end + 1;
      lines++;
    }
    hold(chunk.subarray(start));
    stream.pause();
    setTimeout(() => stream.resume(), lines / MOST_LINES_A_MS).unref();
  });
}

const isWindows = process.platform === 'win32';
const GRACE_MS = 700;
const POLL_MS = 25;

/** `read` returns when our end of the pipe closes, which it does however this process dies. */
const TETHER = 'read line; kill -s TERM -- "-$1" || exit; sleep 1; kill -s KILL -- "-$1"';

export interface ProcessTree {
  root: ChildProcess;
  /** Closes its input, then asks it to end, then ends it. */
  end(): Promise<void>;
}

/** A server must not keep a script that has finished from exiting. */
function letGo(child: ChildProcess): ChildProcess {
  child.unref();
  for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref().on('error', () => undefined);
  return child;
}

/** False when the group has no process left. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

function tetherGroup(pid: number): () => Promise<void> {
  const tether = spawn('/bin/sh', ['-c', TETHER, 'rapport-mcp-tether', String(pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: '/usr/bin:/bin' },
  });
  letGo(tether).on('error', () => undefined);
  return async () => {
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      if (!signalGroup(pid, signal)) break;
      for (let waitedMs = 0; waitedMs < GRACE_MS && signalGroup(pid, 0); waitedMs += POLL_MS) await sleep(POLL_MS);
    }
    tether.kill('SIGKILL');
  };
}

/** Windows has no process groups. `taskkill` finds a tree from its root, so only while that lives. */
function tetherTree(root: ChildProcess): () => Promise<void> {
  const kill = () => {
    process.off('exit', kill);
    if (root.exitCode === null) spawnSync('taskkill', ['/pid', String(root.pid), '/t', '/f'], { windowsHide: true });
  };
  process.on('exit', kill);
  return async () => kill();
}

/** Starts a command, with no shell, so that it and all that it starts end no later than this process. */
function startTree({ command, args, cwd }: CommandLaunch, env: Record<string, string>): ProcessTree {
  const root = letGo(spawn(command, args, { cwd, env, detached: !isWindows, windowsHide: true }));
  if (root.pid === undefined) return { root, end: async () => undefined };
  const exited = new Promise((resolve) => root.once('exit', resolve));
  const kill = isWindows ? tetherTree(root) : tetherGroup(root.pid);
  return {
    root,
    async end() {
      root.stdin?.end();
      await waitAtMost(GRACE_MS, exited);
      await kill();
      for (const pipe of root.stdio) pipe?.destroy();
    },
  };
}

const MAX_LOG_LINE_BYTES = 16_384;
/** For the last output of a process that has exited, whose children may hold its pipes open for ever. */
const DRAIN_MS = 200;

interface Command {
  launch: CommandLaunch;
  environment: Record<string, string>;
  values: SecretValues;
  onLog(text: string): void;
  onFault(fault: McpServerError): void;
}

function environmentOf({ launch: { command }, environment, values }: Command): Record<string, string> {
  // An `npx` that is given by its full path looks for the `node` beside it.
  const PATH = [environment.PATH, isAbsolute(command) && dirname(command)].filter(Boolean).join(delimiter);
  // Windows ignores the case of names, and would choose between `PATH` and `Path` by their spelling.
  const spell = (name: string) => (process.platform === 'win32' ? name.toUpperCase() : name);
  const own = Object.entries(values).map(([name, value]) => [spell(name), value]);
  return { ...environment, PATH, ...Object.fromEntries(own) };
}

function startFault({ command, cwd }: CommandLaunch, error: unknown): McpServerError {
  const code = systemCodeOf(error);
  const fault = (reason: string) => new McpServerError(`could not start: ${reason}`);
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
    const fail = (fault: McpServerError) => this.#closed ?? onFault(fault);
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
      fail(new McpServerError(`${how}. Its log, in Settings under Tools, may say why.`));
    });
  }
}

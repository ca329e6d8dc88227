import { type ChildProcess, spawnSync } from 'node:child_process';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { CommandLaunch } from '../sql.ts';
import { waitAtMost } from '../waiting.ts';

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
export function startTree({ command, args, cwd }: CommandLaunch, env: Record<string, string>): ProcessTree {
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

import { setFlagsFromString } from 'node:v8';
import type { Core } from '../../../open-core.ts';

/**
 * On a computer with much memory, V8 lets a busy program's garbage grow by 200 MB before it collects. These flags hold
 * the young generation at its present size and collect the old one sooner. They act on the whole process, so they are
 * for Rapport's own programs, once loaded, and never for the library.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}

/** Serves the published personas over A2A for as long as the core is open and publishing is switched on. */
export function hostAgentNetwork(core: Core): void {
  core.tools.peers.publishing.serveWith(async (port) => {
    const { serveAgents } = await import('../a2a/agent-server.ts');
    return serveAgents(core, port);
  });
}

/** What a long-running host does once it is up. It downloads nothing: the first run asks before it does. */
export function beginBackgroundWork(core: Core): void {
  keepHeapSmall();
  core.memory.start();
  core.initiative.checkIns.start(() => ({ userId: core.profiles.preferences().userId }));
  core.transfer.start();
  core.tools.mcp.start();
  hostAgentNetwork(core);
  void core.turns.warmUp();
}

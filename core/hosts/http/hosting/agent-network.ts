import type { Core } from '../../../open-core.ts';

/** Serves the published personas over A2A for as long as the core is open and publishing is switched on. */
export function hostAgentNetwork(core: Core): void {
  core.tools.peers.publishing.serveWith(async (port) => {
    const { serveAgents } = await import('../a2a/agent-server.ts');
    return serveAgents(core, port);
  });
}

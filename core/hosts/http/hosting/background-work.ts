import type { Core } from '../../../open-core.ts';
import { keepHeapSmall } from '../../../platform/heap.ts';
import { hostAgentNetwork } from './agent-network.ts';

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

import { toRapportError } from '../../base/errors.ts';
import { smallModelsStatus } from '../../inference/open-inference.ts';
import type { Core } from '../../open-core.ts';
import { hostAgentNetwork } from './agent-network.ts';

/** What a long-running host does once it is up. It downloads nothing: the first run asks before it does. */
export function beginBackgroundWork(core: Core): void {
  core.memory.start();
  core.checkIns.start(() => ({ userId: core.preferences.read().userId }));
  core.transfer.start();
  core.mcp.start();
  hostAgentNetwork(core);
  if (!smallModelsStatus(core.modelsFolder, core.smallModels).ready) return;
  // The first message meets the same failure, and shows it to the user.
  core.inference.warmUp().catch((error) => core.log(`warm-up: failed (${toRapportError(error).code})`));
}

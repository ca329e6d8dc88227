import type { PairQueue } from '../conversations/index.ts';
import type { Memory } from '../memory/index.ts';
import type { Pair } from '../profiles/index.ts';
import { isVisitor } from '../profiles/index.ts';
import type { NetworkParts } from './a2a/context.ts';
import { openPeers } from './a2a/open-peers.ts';
import { Approvals } from './approvals.ts';
import { identityTools, memoryTools, stateTools, threadTools } from './built-in-tools.ts';
import type { McpParts } from './mcp/context.ts';
import { openMcp } from './mcp/open-mcp.ts';
import type { StateParts } from './state/conversation-state.ts';
import { ConversationState } from './state/conversation-state.ts';
import type { Tool } from './tool.ts';

export type Tools = ReturnType<typeof openTools>;

/** What a companion can do besides talk: its built-in tools, MCP servers and other agents. */
export function openTools(parts: McpParts & NetworkParts & StateParts & { queue: PairQueue; memory: Memory }) {
  const { memory, personas } = parts;
  const [mcp, peers, state] = [openMcp(parts), openPeers(parts), new ConversationState(parts)];
  const ownMemory = [...memoryTools(memory), ...threadTools(memory)];
  const forUsers = [...ownMemory, ...identityTools(personas), ...stateTools(state, { isForPeer: false })];
  const forPeers = [...ownMemory, ...stateTools(state, { isForPeer: true })];

  /**
   * Every tool that a turn may be offered, in an order that stays the same so that prompt caches hold. Another agent
   * gets none that reaches past its own memories, whatever the user has allowed.
   */
  async function toolsFor(pair: Pair, signal: AbortSignal): Promise<Tool[]> {
    if (isVisitor(pair.userId)) return forPeers;
    const outside = await Promise.all([peers.toolsFor(pair), mcp.toolsFor(pair, signal)]);
    return [...forUsers, ...outside.flat()];
  }

  return { mcp, peers, state, approvals: new Approvals(parts), toolsFor };
}

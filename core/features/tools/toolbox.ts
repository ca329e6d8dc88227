import type { Memory } from '../memory/open-memory.ts';
import type { Personas } from '../personas/personas.ts';
import { isVisitor } from '../profiles/profiles.ts';
import type { Pair } from '../profiles/sql/pairs.ts';
import { identityTools } from './built-in/identity-tools.ts';
import { memoryTools } from './built-in/memory-tools.ts';
import { stateTools } from './built-in/state-tools.ts';
import { threadTools } from './built-in/thread-tools.ts';
import type { ConversationState } from './state/conversation-state.ts';
import type { Tool, ToolSource } from './tool.ts';

interface Parts {
  memory: Memory;
  personas: Personas;
  state: ConversationState;
}

/** Every tool that a turn may be offered, in an order that stays the same so that prompt caches hold. */
export class Toolbox {
  readonly #forUsers: Tool[];
  readonly #forPeers: Tool[];
  readonly #outside: ToolSource[];

  constructor({ memory, personas, state }: Parts, outside: ToolSource[]) {
    const ownMemory = [...memoryTools(memory), ...threadTools(memory)];
    this.#forUsers = [...ownMemory, ...identityTools(personas), ...stateTools(state, { isForPeer: false })];
    this.#forPeers = [...ownMemory, ...stateTools(state, { isForPeer: true })];
    this.#outside = outside;
  }

  /** Another agent gets no tool that reaches past its own memories, whatever the user has allowed. */
  async toolsFor(pair: Pair, signal: AbortSignal): Promise<Tool[]> {
    if (isVisitor(pair.userId)) return this.#forPeers;
    const outside = await Promise.all(this.#outside.map((source) => source.toolsFor(pair, signal)));
    return [...this.#forUsers, ...outside.flat()];
  }
}

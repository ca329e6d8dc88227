import { closed } from '../../../platform/errors.ts';
import type { Pair } from '../../profiles/index.ts';
import { isVisitor } from '../../profiles/index.ts';
import type { Tool } from '../tool.ts';
import { consultingTool } from './consulting-tool.ts';
import type { NetworkParts } from './context.ts';
import { Directory } from './directory.ts';
import { Invitations, Publishing } from './publishing.ts';
import { PeerStore, PublishingStore } from './sql.ts';

/** The agent network: the agents that companions may consult, and the ones that may visit them. */
export function openPeers(parts: NetworkParts) {
  const { database } = parts.store;
  const closing = new AbortController();
  const tables = { peers: new PeerStore(database), publishing: new PublishingStore(database) };
  const context = { ...parts, tables, closing: closing.signal };
  const directory = new Directory(context);
  const publishing = new Publishing(context);
  return {
    directory,
    publishing,
    invitations: new Invitations(context),
    /** A visitor gets none, so that it cannot spend the user's tokens or start a chain of agents. */
    async toolsFor({ personaKey, userId }: Pair): Promise<Tool[]> {
      const peers = isVisitor(userId) ? [] : tables.peers.enabledFor(personaKey);
      return peers.map((peer) => consultingTool(directory, peer));
    },
    async close(): Promise<void> {
      closing.abort(closed());
      await publishing.follow();
    },
  };
}

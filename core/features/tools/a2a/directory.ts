import { randomUUID } from 'node:crypto';
import { isoTime } from '../../../platform/clock.ts';
import { notFound, RapportError, toRapportError } from '../../../platform/errors.ts';
import type { Pair, PairKey } from '../../profiles/index.ts';
import type { PeerAnswer } from './client/remote-agent.ts';
import type { NetworkContext } from './context.ts';
import type { Peer, PeerCard } from './sql.ts';
import type { NewPeer, PeerChanges, PeerView } from './views.ts';

/** With the origin in its name, a token cannot follow a peer whose row was changed, as by a restored backup. */
const secretName = ({ id, url }: Pick<Peer, 'id' | 'url'>) => `peer:${id}:${new URL(url).origin}`;
const isPeersFault = ({ code }: RapportError) => code.startsWith('PEER_');
const loadClient = () => import('./client/remote-agent.ts');

/** The agents that the user has added. */
export class Directory {
  readonly #context: NetworkContext;

  constructor(context: NetworkContext) {
    this.#context = context;
  }

  list(): PeerView[] {
    return this.#context.tables.peers.list().map((peer) => this.#view(peer));
  }

  /** Nothing is stored unless the agent answers and takes the token. By default every persona may consult it. */
  async add({ url: given, token = '', personaKeys }: NewPeer): Promise<PeerView> {
    const { store, tables, secrets, clock } = this.#context;
    const { origin, pathname } = new URL(given);
    const url = origin + pathname.replace(/\/+$/, '');
    const card = await this.#meet(url, token);
    const peer = { id: randomUUID(), url, card, contactedAt: clock.now() };
    store.transaction(() => {
      if (tables.peers.list().some((known) => known.url === url)) {
        throw new RapportError(
          'INVALID_ARGUMENT',
          'That agent has been added already. Refresh it, or change its token.',
        );
      }
      tables.peers.insert(peer);
      this.#enable(peer.id, personaKeys ?? store.personas.keys());
    });
    if (token) await secrets.set(secretName(peer), token);
    return this.#changed(peer.id);
  }

  /** A new token replaces the old one only once the agent has taken it. */
  async update(id: string, { token, personaKeys }: PeerChanges): Promise<PeerView> {
    const { store, secrets } = this.#context;
    const peer = this.#get(id);
    if (personaKeys) store.transaction(() => this.#enable(id, personaKeys));
    if (token !== undefined) {
      this.#noteCard(id, await this.#meet(peer.url, token));
      await secrets.set(secretName(this.#get(id)), token);
    }
    return this.#changed(id);
  }

  /** Reads the card again. An agent that does not answer keeps its last card, and has a `problem`. */
  async refresh(id: string): Promise<PeerView> {
    const peer = this.#get(id);
    try {
      this.#noteCard(id, await this.#meet(peer.url, await this.#tokenOf(peer)));
    } catch (thrown) {
      const error = this.#noteFailure(id, thrown);
      if (!isPeersFault(error)) throw error;
    }
    return this.#changed(id);
  }

  async remove(id: string): Promise<void> {
    const { tables, secrets, events } = this.#context;
    await secrets.set(secretName(this.#get(id)), '');
    tables.peers.delete(id);
    events.changed('peers');
  }

  isAlwaysAllowed(id: string, { personaKey, userId }: PairKey): boolean {
    const consents = this.#context.tables.peers.consents(id);
    return consents.some((consent) => consent.personaKey === personaKey && consent.userId === userId);
  }

  allowAlways(id: string, pair: Pair): void {
    const { tables, events } = this.#context;
    tables.peers.addConsent(id, pair);
    events.changed('peers');
  }

  withdrawConsent(id: string, key: PairKey): PeerView {
    const { tables, profiles } = this.#context;
    tables.peers.removeConsent(id, profiles.look(key));
    return this.#changed(id);
  }

  /** Sends one question, in the context that this conversation has at the peer. */
  async ask(id: string, conversationId: string, question: string, signal: AbortSignal): Promise<PeerAnswer> {
    const { store, tables, clock, events } = this.#context;
    const peer = this.#get(id);
    try {
      const { askAgent } = await loadClient();
      const address = { url: peer.url, token: await this.#tokenOf(peer) };
      const context = tables.peers.context(id, conversationId);
      const answer = await askAgent(address, peer.card, { text: question, context }, signal);
      store.transaction(() => {
        tables.peers.setContext(id, conversationId, answer.context);
        tables.peers.noteContact(id, clock.now(), null);
      });
      return answer;
    } catch (thrown) {
      throw this.#noteFailure(id, thrown);
    } finally {
      events.changed('peers');
    }
  }

  #get(id: string): Peer {
    const peer = this.#context.tables.peers.find(id);
    if (!peer) throw notFound('agent', id);
    return peer;
  }

  async #tokenOf(peer: Peer): Promise<string> {
    return (await this.#context.secrets.get(secretName(peer))) ?? '';
  }

  async #meet(url: string, token: string): Promise<PeerCard> {
    const { meetAgent } = await loadClient();
    return meetAgent({ url, token }, this.#context.closing);
  }

  #enable(id: string, personaKeys: string[]): void {
    const { tables, personas } = this.#context;
    for (const key of personaKeys) personas.get(key);
    tables.peers.setPersonaKeys(id, personaKeys);
  }

  #noteCard(id: string, card: PeerCard): void {
    const { tables, clock } = this.#context;
    tables.peers.setCard(id, card);
    tables.peers.noteContact(id, clock.now(), null);
  }

  #noteFailure(id: string, thrown: unknown): RapportError {
    const { tables, clock } = this.#context;
    const error = toRapportError(thrown);
    if (isPeersFault(error)) tables.peers.noteContact(id, clock.now(), error.message);
    return error;
  }

  #changed(id: string): PeerView {
    this.#context.events.changed('peers');
    return this.#view(this.#get(id));
  }

  #view({ id, url, card: { name, description, skills }, problem, contactedAt }: Peer): PeerView {
    const { peers } = this.#context.tables;
    const access = { personaKeys: peers.personaKeys(id), alwaysAllowed: peers.consents(id) };
    return { id, url, name, description, skills, problem, contactedAt: isoTime(contactedAt), ...access };
  }
}

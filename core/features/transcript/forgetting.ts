import { RapportError } from '../../platform/errors.ts';
import { DRAFT_PREFIX, type FactSource, type Mention } from '../memory/index.ts';
import type { RewindParts } from './rewind.ts';

/** Forgets facts together with the mentions of them that the user has ticked, wherever those are kept. */
export class Forgetting {
  readonly #parts: RewindParts;

  constructor(parts: RewindParts) {
    this.#parts = parts;
  }

  mentions(factIds: string[]): Promise<Mention[]> {
    return this.#parts.memory.facts.mentions(factIds);
  }

  /** All of it or none. Returns the user's messages that tell the facts and are still there. */
  async forget(factIds: string[], mentionIds: string[]): Promise<FactSource[]> {
    const { store, memory, queue, events } = this.#parts;
    const ticked = await this.#ticked(factIds, mentionIds);
    const otherFactIds = ticked.flatMap(({ kind, id }) => (kind === 'fact' ? id : []));
    const talkedIn = new Set(ticked.flatMap(({ id }) => store.messages.find(id)?.conversationId ?? []));
    // A reply that is being written may answer a message that is about to go.
    await Promise.all([...talkedIn].map((conversationId) => queue.stop({ conversationId })));
    const left = await memory.facts.forget([...factIds, ...otherFactIds], undefined, () => this.#erase(ticked));
    for (const pair of store.pairs.list())
      for (const topic of ['conversations', 'relationship', 'goals'] as const) events.changed(topic, pair);
    return left;
  }

  async #ticked(factIds: string[], mentionIds: string[]): Promise<Mention[]> {
    const found = new Map((mentionIds.length > 0 ? await this.mentions(factIds) : []).map((it) => [it.id, it]));
    return [...new Set(mentionIds)].map((id) => {
      const mention = found.get(id);
      if (mention) return mention;
      throw new RapportError(
        'INVALID_ARGUMENT',
        `${JSON.stringify(id)} is not among the mentions. Nothing was forgotten.`,
      );
    });
  }

  #erase(ticked: Mention[]): void {
    const { store, memory, initiative } = this.#parts;
    const idsOf = (...kinds: Mention['kind'][]) => ticked.flatMap(({ kind, id }) => (kinds.includes(kind) ? id : []));
    for (const id of idsOf('title')) {
      memory.forgotten.noteTitle(id);
      store.conversations.rename(id, null);
    }
    for (const id of idsOf('draft')) store.conversations.setDraft(id.slice(DRAFT_PREFIX.length), '');
    for (const id of idsOf('goal')) {
      memory.forgotten.note('goal', id);
      initiative.goals.erase(id);
    }
    const messages = idsOf('message', 'reply').flatMap((id) => store.messages.find(id) ?? []);
    for (const [pairId, own] of Map.groupBy(messages, (message) => message.pairId)) {
      const seqs = own.map(({ seq }) => seq);
      memory.forgotten.noteMessages('message', seqs);
      memory.erase(this.#parts.profiles.of({ pairId }), seqs);
      for (const seq of seqs) store.tree.erase(seq);
    }
  }
}

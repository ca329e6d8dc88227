import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { Message } from '../conversations/index.ts';
import type { HeardRequest } from '../memory/index.ts';
import type { StyleAxis } from '../personas/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { Ledger } from './ledger.ts';
import { isAtLimit, REFLECTION, reflect, requestedChange, requestedStep } from './rules/adaptation.ts';
import { describeCorrection } from './rules/descriptors.ts';
import type { LedgerTables } from './sql/ledger.ts';
import type { ProposalView } from './views.ts';

const MOST_MESSAGES_REFLECTED_ON = 500;

const MANNERS: Partial<Record<HeardRequest['kind'], [StyleAxis, sign: number]>> = {
  be_direct: ['directness', 1],
  be_gentle: ['directness', -1],
  be_warm: ['warmth', 1],
  be_formal: ['warmth', -1],
  be_playful: ['playfulness', 1],
  be_serious: ['playfulness', -1],
};

interface Parts {
  store: Store & LedgerTables;
  clock: Clock;
  events: Events;
  ledger: Ledger;
}

/** Small changes of manner that the companion offers. None takes effect until the user accepts it. */
export class Proposals {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  open(pair: Pair): ProposalView[] {
    return this.#parts.store.proposals.open(pair.id).map(({ id, messageId, reason, correction }) => ({
      id,
      messageId,
      reason,
      description: describeCorrection(correction),
      correction,
      atLimit: isAtLimit(this.#parts.ledger.state(pair), correction),
    }));
  }

  /** Offers the change of manner that the model heard, unless the message has made an offer already. */
  take(pair: Pair, message: Message, { kind }: HeardRequest): void {
    const { store, ledger } = this.#parts;
    const manner = MANNERS[kind];
    if (manner && !store.proposals.hasOneFor(message.seq))
      store.proposals.insert(pair.id, requestedStep(ledger.state(pair), ...manner), message.at, message.seq);
  }

  /** Looks for a request in a newly counted message and, once a week, for a pattern in the messages since. */
  consider(pair: Pair, message: Message): void {
    const { store, ledger } = this.#parts;
    const state = ledger.state(pair);
    const requested = requestedChange(message.text, state);
    if (requested) store.proposals.insert(pair.id, requested, message.at, message.seq);

    const reflectedAt = store.proposals.reflectedAt(pair.id);
    if (reflectedAt !== null && Math.abs(message.at - reflectedAt) < REFLECTION.everyMs) return;
    const entries = store.history
      .recentMessages(pair.id, store.history.freshStartId(pair.id), MOST_MESSAGES_REFLECTED_ON)
      .map(({ entry }) => entry)
      .filter(({ at }) => reflectedAt !== null && at >= reflectedAt);
    // A quiet week is carried into the next.
    if (reflectedAt !== null && reflectedAt < message.at && entries.length < REFLECTION.leastMessages) return;
    const reflected = reflect(entries, state);
    if (reflected) store.proposals.insert(pair.id, reflected, message.at, null);
    store.proposals.markReflected(pair.id, message.at);
  }

  answer(pair: Pair, id: number, accepted: boolean): void {
    const { store, ledger, clock, events } = this.#parts;
    const proposal = store.proposals.open(pair.id).find((open) => open.id === id);
    if (!proposal) throw notFound('open proposal', id);
    store.transaction(() => {
      store.proposals.close(id);
      if (accepted) ledger.append(pair, { ...proposal.correction, at: clock.now() });
    });
    events.changed('relationship', pair);
  }
}

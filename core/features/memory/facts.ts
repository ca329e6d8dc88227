import { randomUUID } from 'node:crypto';
import { setImmediate as nextTask } from 'node:timers/promises';
import { z } from 'zod';
import { dayMeantIn } from '../../language/dates.ts';
import { localDay } from '../../language/time.ts';
import { isoTime } from '../../platform/clock.ts';
import { notFound } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { checkCategory } from './categories.ts';
import type { MemoryContext } from './context.ts';
import { forgetFact, scrub, sourcesOfRequest } from './forgetting.ts';
import { embedFacts, indexNextWords } from './indexer.ts';
import { mentionsOf } from './mentions.ts';
import { expiryOf, FALLBACK_CATEGORY } from './rules/categories.ts';
import type { FactFilter, StoredFact } from './sql/facts.ts';
import type { Fact, FactSource, FactVersion, Mention } from './views.ts';

export interface FactChange {
  text?: string;
  category?: string;
  pinned?: boolean;
  shared?: boolean;
}

export interface LearnedFact extends Fact {
  messageId: string;
  /** Whether it took the place of an earlier version. */
  updated: boolean;
}

interface Telling {
  text: string;
  category: string;
  vector?: Float32Array;
  source?: Message;
}

export const MAX_FACT_LENGTH = 2_000;

const textSchema = z.string().trim().min(1).max(MAX_FACT_LENGTH);
const checkText = (text: string) => validate(textSchema, text, { name: 'text' }).toWellFormed();

/** What the user can do with facts. Those that extraction finds go through `learning/`. */
export class Facts {
  readonly #context: MemoryContext;

  constructor(context: MemoryContext) {
    this.#context = context;
  }

  /** Pinned ones first, then the newest. Facts that the user's other companions share are among them. */
  list(pair: Pair, filter: FactFilter = {}): Fact[] {
    const { tables, clock } = this.#context;
    return tables.facts.list(pair, clock.now(), filter).map((fact) => toFact(this.#context, fact));
  }

  countByCategory(pair: Pair): Map<string, number> {
    return this.#context.tables.facts.countByCategory(pair, this.#context.clock.now());
  }

  /** Stops counting at `most`, so that it is cheap enough for every turn. */
  countUpTo(pair: Pair, at: number, category: string, most: number): number {
    return this.#context.tables.facts.countUpTo(pair, at, category, most);
  }

  get(id: string): Fact {
    return toFact(this.#context, this.#stored(id));
  }

  versions(id: string): FactVersion[] {
    return versionsOf(this.#context, this.#stored(id).id);
  }

  /** What was newly learned in a conversation, each with the message that told it. */
  learnedIn(conversationId: string): LearnedFact[] {
    const facts = this.#context.tables.facts.learnedIn(conversationId);
    return facts.map((fact) => ({
      ...toFact(this.#context, fact),
      messageId: fact.messageId,
      updated: fact.updated === 1,
    }));
  }

  /** Adding the words of a fact that the pair knows makes no second one. With a `source`, it goes when that message does. */
  async add(pair: Pair, input: string, options: { category?: string; source?: Message } = {}): Promise<Fact> {
    const { store, tables, clock } = this.#context;
    const text = checkText(input);
    const chosen = options.category === undefined ? undefined : checkCategory(this.#context, options.category);
    const [vector] = await embedFacts(this.#context, [text]);
    const id = store.transaction(() => {
      const known = tables.facts.withText(pair.id, clock.now(), text);
      const factId = known?.id ?? randomUUID();
      if (!known) tables.facts.insert(factId, pair.id);
      const category = chosen ?? known?.category ?? FALLBACK_CATEGORY;
      this.#state(factId, { text, vector, category, source: options.source }, known);
      return factId;
    });
    return this.#changed(id);
  }

  /** New words make a new version. */
  async edit(id: string, change: FactChange): Promise<Fact> {
    const { store, tables, clock } = this.#context;
    const text = change.text === undefined ? undefined : checkText(change.text);
    if (change.category !== undefined) checkCategory(this.#context, change.category);
    const [vector] = text === undefined ? [] : await embedFacts(this.#context, [text]);
    store.transaction(() => {
      const fact = this.#stored(id);
      const { category = fact.category, pinned = fact.pinned === 1, shared = fact.shared === 1 } = change;
      tables.facts.mark(id, { pinned, shared });
      if (text !== undefined && text !== fact.text) this.#state(id, { text, vector, category }, fact);
      else if (category !== fact.category) {
        tables.statements.setCategory({ factId: id, version: fact.version }, category, expiryOf(category, clock.now()));
      }
    });
    return this.#changed(id);
  }

  /**
   * Forgets all of them or none. Returns the user's messages that told them, which the user may want deleted too. A
   * message that is `asking` for this names them, so it counts as one of those. `alongside` runs in the same transaction.
   */
  async forget(ids: string | string[], asking?: Message, alongside?: () => void): Promise<FactSource[]> {
    const facts = await this.#findable([ids].flat());
    const { store, tables } = this.#context;
    const wordings = facts.flatMap(({ id, pairId }) => {
      const { personaKey = '', userId = '' } = store.pairs.byId(pairId) ?? {};
      return tables.statements.wordingsOf(id).map(({ text }) => ({ personaKey, userId, text }));
    });
    const seqs = store.transaction(() => {
      const told = facts.flatMap((fact) => forgetFact(this.#context, fact, asking));
      alongside?.();
      return told;
    });
    for (const fact of facts) this.#announce(fact);
    await scrub(this.#context, wordings);
    return toSources(this.#context, seqs);
  }

  async mentions(ids: string[]): Promise<Mention[]> {
    return mentionsOf(this.#context, await this.#findable(ids));
  }

  /** Takes back a fact's newest version, and returns the one that holds again, if any. Its message is left alone. */
  async undo(id: string): Promise<Fact | null> {
    const { store, tables } = this.#context;
    const fact = this.#stored(id);
    store.transaction(() => tables.statements.removeVersion(id, fact.version));
    this.#announce(fact);
    await scrub(this.#context);
    return tables.facts.find(id) ? this.get(id) : null;
  }

  #state(factId: string, told: Telling, replaced?: StoredFact) {
    const { tables, clock } = this.#context;
    const { text, category, vector, source } = told;
    const now = clock.now();
    const isRepeat = replaced?.text === text && replaced.category === category;
    const place = isRepeat
      ? { version: replaced.version, heldFrom: replaced.heldFrom }
      : { heldFrom: Math.max(now, replaced?.heldFrom ?? now) };
    const expiresAt = expiryOf(category, now);
    const sourceSeqs = source ? sourcesOfRequest(this.#context, source, text) : [];
    const id = tables.statements.insert({ ...place, factId, text, category, expiresAt, ends: 0, sourceSeqs });
    if (vector) tables.statements.saveVector(id, vector);
  }

  /** The messages that tell a fact are found by their words, so those are indexed first. */
  async #findable(ids: string[]): Promise<StoredFact[]> {
    for (const { id } of this.#context.store.pairs.list()) while (indexNextWords(this.#context, id)) await nextTask();
    return [...new Set(ids)].map((id) => this.#stored(id));
  }

  #stored(id: string): StoredFact {
    const fact = this.#context.tables.facts.find(String(id));
    if (fact) return fact;
    throw notFound('fact', id);
  }

  #changed(id: string): Fact {
    this.#announce(this.#stored(id));
    return this.get(id);
  }

  /** Any of the user's companions may have known it. */
  #announce({ pairId }: StoredFact): void {
    const { store, events } = this.#context;
    const userId = store.pairs.byId(pairId)?.userId;
    for (const pair of store.pairs.list()) if (pair.userId === userId) events.changed('memories', pair);
  }
}

function toFact({ store, tables, clock }: MemoryContext, fact: StoredFact): Fact {
  const zone = store.messages.bySeq(tables.statements.sourcesOf(fact.statementId)[0] ?? 0)?.zone ?? clock.zone();
  const day = dayMeantIn(fact.text, { at: fact.heldFrom, zone });
  const { id, text, category, pinned, shared, pairId, heldFrom, expiresAt, ends } = fact;
  return {
    id,
    text,
    category,
    pinned: pinned === 1,
    shared: shared === 1,
    personaKey: store.pairs.byId(pairId)?.personaKey ?? '',
    at: isoTime(heldFrom),
    date: day === null ? null : localDay({ at: day, zone }),
    expiresAt: expiresAt === null ? null : isoTime(expiresAt),
    ended: ends === 1,
  };
}

function toSources({ store }: MemoryContext, seqs: number[]): FactSource[] {
  return [...new Set(seqs)]
    .sort((left, right) => left - right)
    .flatMap((seq) => store.messages.bySeq(seq) ?? [])
    .map(({ id, conversationId, text, at }) => ({ messageId: id, sessionId: conversationId, text, at: isoTime(at) }));
}

/** Newest first. */
export function versionsOf(context: MemoryContext, factId: string): FactVersion[] {
  const { statements } = context.tables;
  const tellings = statements.ofFact(factId);
  const fullest = tellings.filter(({ version }, index) => tellings[index - 1]?.version !== version);
  return fullest.map(({ version, text, category, heldFrom, ends }, index) => {
    const next = fullest[index - 1];
    const seqs = tellings
      .filter((telling) => telling.version === version)
      .flatMap(({ id }) => statements.sourcesOf(id));
    const until = next ? isoTime(next.heldFrom) : null;
    return { text, category, from: isoTime(heldFrom), until, ended: ends === 1, sources: toSources(context, seqs) };
  });
}

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../core/features/relationship/rules/fold.ts';
import { HOUR_MS } from '../../../core/language/time.ts';
import { STANCES } from '../../../core/models/small/reading.ts';
import { startOf } from '../../support/ledger-entries.ts';
import { testCore } from '../../support/test-core.ts';

const text = fc.constantFrom(
  'Thank you so much, you have been wonderful to me today.',
  'You are a worthless idiot.',
  'I have never told anyone, but I feel so alone since the divorce.',
  'what time is it in Oslo?',
);
const correction = fc.constantFrom(
  { kind: 'trust', trust: 0.6 },
  { kind: 'bondingShift', by: 0.4 },
  { kind: 'pace', naturalPace: false },
  { kind: 'appraisal', appraisal: 'mirror' },
);
const step = fc.record({
  action: fc.constantFrom(
    ...['send', 'send', 'send', 'send', 'regenerate', 'edit', 'edit', 'switch', 'switch', 'delete', 'delete'],
    ...['correct', 'takeBack', 'misread', 'deleteConversation', 'wait'],
  ),
  pick: fc.nat(),
  rewind: fc.boolean(),
  stance: fc.constantFrom(...STANCES),
  text,
  correction,
});

/** A plain model of the tree and the ledger, which knows nothing of how the store keeps them. */
class Model {
  nodes = [];
  /** `{ entry, node? }`, in the order in which they were made. */
  entries = [];
  #chosen = new Map();

  add(id, role, parent) {
    const node = { id, role, parent, session: parent.session, deleted: false };
    this.nodes.push(node);
    this.select(node);
    return node;
  }

  select(node) {
    for (let at = node; at.parent; at = at.parent) this.#chosen.set(at.parent, at);
  }

  path(root) {
    const next = this.#chosen.get(root);
    return next ? [next, ...this.path(next)] : [];
  }

  counts(node) {
    return !node.parent || (this.#chosen.get(node.parent) === node && this.counts(node.parent));
  }

  erase(node, rewind) {
    const replies = this.nodes.filter(
      (other) => node.role === 'user' && other.parent === node && other.role === 'companion',
    );
    for (const gone of [node, ...replies]) gone.deleted = true;
    if (rewind) this.entries = this.entries.filter((kept) => kept.node !== node);
  }

  remaining() {
    return this.entries.filter(({ node }) => !node || this.counts(node)).map(({ entry }) => entry);
  }
}

async function play({ core, clock }, userId, steps) {
  const pair = core.profiles.meet({ personaKey: 'THE_HYPE_MAN', userId });
  const model = new Model();
  const newRoot = () => ({ session: core.conversations.create(pair).id });
  const roots = [newRoot(), newRoot()];
  const addSaid = (id, parent) => {
    const node = model.add(id, 'user', parent);
    model.entries.push({ node, entry: core.store.ledger.ofMessage(core.messages.get(id).seq).entry });
    return node;
  };

  for (const { action, pick, text, rewind, stance, correction } of steps) {
    const among = (items) => items[pick % items.length];
    const root = among(roots);
    const node = among(model.nodes.filter(({ deleted }) => !deleted));
    const asked = node?.role === 'user' ? node : node?.parent;
    if (action === 'send') {
      const turn = await core.turns.send({ ...pair, text, sessionId: root.session });
      model.add(turn.replyId, 'companion', addSaid(turn.userMessageId, model.path(root).at(-1) ?? root));
    } else if (action === 'regenerate' && node) {
      model.add((await core.turns.regenerate(node.id)).replyId, 'companion', asked);
    } else if (action === 'edit' && node) {
      const { id } = await core.transcript.rewind.edit(node.id, text);
      if (node.role === 'user') addSaid(id, node.parent);
      else model.add(id, 'companion', node.parent);
    } else if (action === 'switch' && node) {
      await core.transcript.rewind.select(node.id);
      model.select(node);
    } else if (action === 'delete' && node) {
      await core.transcript.rewind.deleteMessage(node.id, { rewind });
      model.erase(node, rewind);
      // Another reply may step in for the last one. The ledger must not notice.
      const stepsIn = model.nodes.find(
        (other) => !other.deleted && other.parent === node.parent && core.messages.get(other.id).onPath,
      );
      if (node.role === 'companion' && stepsIn && !model.path(node).length && !model.path(stepsIn).length)
        model.select(stepsIn);
    } else if (action === 'deleteConversation') {
      await core.transcript.rewind.deleteConversation(root.session, { rewind });
      for (const gone of model.nodes.filter(({ session }) => session === root.session)) model.erase(gone, rewind);
      roots[roots.indexOf(root)] = newRoot();
    } else if (action === 'correct') {
      model.entries.push({
        id: core.relationships.correct(pair, correction),
        entry: { ...correction, at: core.clock.now() },
      });
    } else if (action === 'takeBack') {
      const taken = among(model.entries.filter(({ id }) => id));
      if (taken) core.relationships.takeBack(pair, taken.id);
      model.entries = model.entries.filter((kept) => kept !== taken);
    } else if (action === 'misread' && node) {
      core.relationships.correctStance(pair, core.messages.get(asked.id), stance);
      model.entries.find((made) => made.node === asked).entry.correctedStance = stance;
    } else if (action === 'wait') clock.advance((pick % 30) * HOUR_MS);

    const start = startOf(core.personas.get(pair.personaKey).persona);
    const fresh = replay(start, model.remaining());
    expect(core.relationships.ledger.state(pair)).toEqual(fresh.at(-1)?.state ?? start);
    expect(
      core.relationships.history
        .moments(pair, 500)
        .map(({ kind }) => kind)
        .reverse(),
    ).toEqual(fresh.flatMap(({ moments }) => moments.map(({ kind }) => kind)));
    for (const shown of roots) {
      const visible = model.path(shown).filter(({ deleted }) => !deleted);
      expect(core.transcript.page(shown.session, { limit: 500 }).messages.map(({ id }) => id)).toEqual(
        visible.map(({ id }) => id),
      );
    }
  }
}

test('after any sequence of changes, the state equals a fresh replay of what remains', async () => {
  const world = await testCore();
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40, size: 'max' }), (steps) =>
      play(world, `user ${runs++}`, steps),
    ),
    { seed: 20260303, numRuns: 25, endOnFailure: true },
  );
});

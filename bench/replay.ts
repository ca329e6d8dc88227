import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Pair } from '../core/features/profiles/sql.ts';
import { messageEntry } from '../core/features/relationship/rules/message-entry.ts';
import { sortLedger } from '../core/features/transfer/sql/imported-messages.ts';
import { MINUTE_MS } from '../core/language/time.ts';
import { type Core, openCore } from '../core/open-core.ts';

const MESSAGES = 10_000;
const LINES = [
  'Thank you, that really helped me today.',
  'My landlord ignored me again and I am furious.',
  'What should I cook tonight?',
  'I have been feeling lonely since the move.',
  'You are no use at all.',
];

/** Counted messages of the user's, each with a reply. Returns the first one's id. */
async function fill(core: Core, pair: Pair, turns: number): Promise<string> {
  const { store } = core;
  const { ledger } = core.relationships;
  const { persona } = core.personas.get(pair.personaKey);
  const percepts = await Promise.all(LINES.map((text) => core.relationships.perception.perceive({ text }, [])));
  const { id: conversationId } = core.conversations.create(pair);
  const add = (role: 'user' | 'companion', text: string, at: number) =>
    store.tree.insert({
      conversationId,
      pairId: pair.id,
      parentSeq: store.tree.leafSeq(conversationId),
      role,
      text,
      at,
      zone: 'UTC',
    });
  const ids = store.transaction(() =>
    Array.from({ length: turns }, (_, turn) => {
      const at = Date.now() - (turns - turn) * 20 * MINUTE_MS;
      const message = add('user', LINES[turn % LINES.length], at);
      ledger.append(pair, messageEntry(persona, message, percepts[turn % LINES.length]), message.seq);
      add('companion', 'I hear you.', at);
      return message.id;
    }),
  );
  return ids[0];
}

/** As when an import has been counted, or an archive merged: an entry older than all others takes its place. */
function placeOldestEntry({ store, relationships: { ledger } }: Core, pair: Pair): void {
  store.transaction(() => {
    store.database.run('UPDATE ledger SET at = 0 WHERE id = (SELECT max(id) FROM ledger)');
    ledger.replayFrom(pair, sortLedger(store.database, pair.id));
  });
}

/** Times the changes that replay most, in a conversation with 10,000 messages from the user and as many replies. */
export async function benchReplay(): Promise<void> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'rapport-bench-'));
  const core = openCore({ program: 'the replay benchmark', dataFolder });
  try {
    const pair = core.profiles.meet({ personaKey: 'THE_REALIST', userId: 'bench' });
    const firstId = await fill(core, pair, MESSAGES);
    let reads = 0;
    const { read } = core.models.inference;
    core.models.inference.read = (...input) => {
      reads++;
      return read(...input);
    };
    const changes = {
      'edit the first message': () => core.transcript.rewind.edit(firstId, 'Hello there.'),
      'switch back to the long branch': () => core.transcript.rewind.select(firstId),
      'correct the first stance': () => core.relationships.correctStance(pair, core.messages.get(firstId), 'hostile'),
      'place an import before it all': () => placeOldestEntry(core, pair),
    };
    for (const [name, change] of Object.entries(changes)) {
      reads = 0;
      const startedAt = performance.now();
      await change();
      const elapsedMs = Math.round(performance.now() - startedAt);
      const counted = core.relationships.summary(pair).totalInteractions;
      console.log(`${name}: ${elapsedMs} ms, ${reads} messages read by a model, ${counted} counted afterwards`);
    }
  } finally {
    await core.close();
    rmSync(dataFolder, { recursive: true });
  }
}

if (import.meta.main) await benchReplay();

import { hash } from 'node:crypto';
import { z } from 'zod';
import { STANCES } from '../../../models/small/reading.ts';
import { temperamentSchema } from '../../personas/index.ts';
import { correctionSchema, type LedgerEntry, TIERS } from '../../relationship/index.ts';
import type { Row } from '../sql/staging.ts';
import type { Merging } from './format.ts';
import { type ArchivedTable, jsonIn, type RowRules } from './format.ts';

const numbers = (...names: string[]) => z.object(Object.fromEntries(names.map((name) => [name, z.number()])));
const scores = z.record(z.string(), z.number());

/** As much of each shape as the fold needs in order to give numbers. */
const entrySchema = numbers('at').and(
  z.union([
    numbers('wordCount', 'resonance', 'disclosure', 'earnestness').extend({
      repeats: z.array(z.string()),
      kind: z.literal('message'),
      scores,
      stance: z.enum(STANCES),
      inCrisis: z.literal(true).optional(),
    }),
    z.object({ kind: z.literal('persona'), version: z.int(), temperament: temperamentSchema }),
    z.object({ kind: z.literal('commitment') }),
    correctionSchema,
  ]),
);
const stateSchema = z.object({
  mood: scores,
  felt: scores.optional(),
  relationship: numbers('affinity', 'familiarity', 'trust', 'intimacy', 'stability', 'interactions').extend({
    recentMarks: z.array(z.string()),
    hold: numbers('messagesLeft')
      .extend({ tier: z.enum(TIERS) })
      .optional(),
    hurt: numbers('cost', 'gate')
      .extend({ tier: z.enum(TIERS) })
      .optional(),
    apologies: numbers('count', 'lastAt').optional(),
  }),
  settings: z.object({ styleShift: scores }),
  temperament: temperamentSchema,
});

/** An entry has no id that holds between folders. It is the same entry whatever the user has since said of its stance. */
const contentOf = (row: Row) =>
  hash('sha256', JSON.stringify({ ...jsonIn<object>(row, 'entry'), correctedStance: null }));

interface OwnLedger {
  personaKey: string;
  /** The entries that were here and have not been matched, by content. */
  unmatched: Map<string, Row[]>;
  /** Whether the archive's outcomes no longer follow from the entries. */
  needsReplay: boolean;
  firstNewId?: number;
}

function entryRules({ tables, ids, replays, renumberedVersions }: Merging): RowRules {
  const ledgers = new Map<number, OwnLedger>();
  const ledgerOf = ({ pair_id = null }: Row): OwnLedger => {
    const known = ledgers.get(Number(pair_id));
    if (known) return known;
    const own = tables.findAll('ledger', { pair_id }).map((row) => ({ ...row, entry: contentOf(row) }));
    const personaKey = String(tables.find('pairs', { id: pair_id })?.persona_key);
    const ledger = { personaKey, unmatched: Map.groupBy(own, ({ entry }) => entry), needsReplay: own.length > 0 };
    ledgers.set(Number(pair_id), ledger);
    return ledger;
  };
  return {
    adjust(row, { message_seq: archivedSeq = null }) {
      const ledger = ledgerOf(row);
      const entry = jsonIn<LedgerEntry>(row, 'entry');
      const version = entry.kind === 'persona' && renumberedVersions.get(`${entry.version} ${ledger.personaKey}`);
      const message = archivedSeq === null ? undefined : tables.find('messages', { seq: row.message_seq ?? null });
      // An entry that went with its message, by "also undo its effect", stays gone.
      const wasUndone = message?.deleted === 1 && !ids.isNew('messages', archivedSeq);
      const active = message?.on_path ?? 1;
      ledger.needsReplay ||= Boolean(version) || wasUndone || active !== row.active;
      return wasUndone ? undefined : { ...row, active, entry: JSON.stringify(version ? { ...entry, version } : entry) };
    },
    find(row) {
      const { message_seq = null } = row;
      const ofMessage = message_seq === null ? undefined : tables.find('ledger', { message_seq });
      const alike = ledgerOf(row).unmatched.get(contentOf(row)) ?? [];
      // Deleting a conversation, here or there, leaves its entries without their messages.
      const index = alike.findIndex((own) =>
        ofMessage ? own.id === ofMessage.id : own.message_seq === null || message_seq === null,
      );
      const [matched] = index === -1 ? [] : alike.splice(index, 1);
      return ofMessage ?? matched;
    },
    onAdded(row, id) {
      ledgerOf(row).firstNewId ??= id;
    },
    finish() {
      for (const [pairId, { needsReplay, firstNewId }] of ledgers)
        if (needsReplay && firstNewId) replays.set(pairId, firstNewId);
    },
  };
}

export const LEDGER_TABLES: ArchivedTable[] = [
  { name: 'ledger', numbered: true, json: { entry: entrySchema }, rules: entryRules },
  {
    name: 'ledger_outcomes',
    about: 'entry_id',
    json: { state: stateSchema, effects: z.object({}).nullable(), moments: z.array(z.object({})).nullable() },
  },
  {
    name: 'proposals',
    numbered: true,
    sameBy: ['pair_id', 'message_seq', 'at', 'correction'],
    json: { correction: correctionSchema },
  },
];

import { hash } from 'node:crypto';
import { z } from 'zod';
import { validate } from '../../../platform/validate.ts';
import { categoriesSchema } from '../../memory/index.ts';
import { builtInPersona, personaSchema, readDefinition } from '../../personas/index.ts';
import { preferencesSchema, userIdSchema } from '../../profiles/index.ts';
import { invalidFile } from '../limits.ts';
import type { Row } from '../sql/staging.ts';
import type { Merging } from './format.ts';
import { type ArchivedTable, jsonIn, type RowRules } from './format.ts';

/** Any other setting describes one computer, and could name a server or a program that an archive must not choose. */
const PORTABLE_SETTINGS = new Map<unknown, z.ZodType>([
  ['preferences', preferencesSchema.partial()],
  ['memory.categories', categoriesSchema.nullable()],
]);

/** Parsing puts fields in one order, and fills in those that one of two versions of Rapport lacked. */
const contentOf = (row: Row) =>
  hash('sha256', JSON.stringify(readDefinition(String(row.persona_key), String(row.definition))));

/** Every folder makes the built-in personas for itself, so the first date is the true one. */
function keepFirstDate(merge: Merging, table: string, { created_at }: Row, found: Row): void {
  if (Number(created_at) < Number(found.created_at)) merge.patch(table, found, 'created_at', created_at);
}

interface History {
  /** The content of each version here, from version 1 on. */
  contents: string[];
  latest: Row | undefined;
  /** Whether the two histories have parted, and whether that has added a version. */
  hasParted: boolean;
  hasGained: boolean;
}

/** A history that goes on from ours is taken as it is. Of one that parts from it, what we lack goes under our latest. */
function versionRules(merge: Merging): RowRules {
  const histories = new Map<string, History>();
  const historyOf = (key: string) => {
    const versions = histories.has(key) ? [] : merge.tables.findAll('persona_versions', { persona_key: key });
    const isAsShipped = versions.length === 1 && builtInPersona(key) !== undefined;
    const latest = isAsShipped ? undefined : versions.at(-1);
    const history = histories.get(key) ?? {
      contents: versions.map(contentOf),
      latest,
      hasParted: false,
      hasGained: false,
    };
    histories.set(key, history);
    return history;
  };
  return {
    adjust(row) {
      const [key, content, archived] = [String(row.persona_key), contentOf(row), Number(row.version)];
      const history = historyOf(key);
      const { contents } = history;
      const follows = !history.hasParted && archived === contents.length + 1;
      let version = contents[archived - 1] === content ? archived : follows ? 0 : contents.indexOf(content) + 1;
      history.hasParted ||= version !== archived && !follows;
      history.hasGained ||= version === 0 && !follows;
      version ||= contents.push(content);
      if (version !== archived) merge.renumberedVersions.set(`${archived} ${key}`, version);
      return { ...row, version };
    },
    onFound: (row, found) => keepFirstDate(merge, 'persona_versions', row, found),
    finish() {
      for (const [key, { contents, latest, hasGained }] of histories) {
        if (!hasGained || !latest) continue;
        merge.staging.insert('persona_versions', { ...latest, version: contents.length + 1 });
        merge.warnings.add("Kept your version of a persona, and put the archive's in its history", key);
      }
      const bare = merge.ids.added('personas').find((key) => !histories.has(String(key)));
      if (bare) throw invalidFile(`The archive is damaged: the persona ${bare} has no version. Export it again.`);
    },
  };
}

export const PERSONA_TABLES: ArchivedTable[] = [
  {
    name: 'settings',
    only: ({ key }) => PORTABLE_SETTINGS.has(key),
    json: { value: z.unknown() },
    rules: () => ({
      adjust(row) {
        validate(PORTABLE_SETTINGS.get(row.key) ?? z.never(), jsonIn(row, 'value'), { name: 'value' });
        return row;
      },
    }),
  },
  {
    name: 'pictures',
    binary: ['bytes'],
    rules: () => ({
      // The type is served as it stands.
      adjust: (row) => (/^image\/(png|jpeg|gif|webp|avif)$/.test(String(row.media_type)) ? row : undefined),
    }),
  },
  { name: 'personas', rules: (merge) => ({ onFound: (row, found) => keepFirstDate(merge, 'personas', row, found) }) },
  { name: 'persona_versions', json: { definition: personaSchema }, rules: versionRules },
  {
    name: 'users',
    rules: (merge) => ({
      adjust: (row) => ({ ...row, id: validate(userIdSchema, row.id, { name: 'id' }) }),
      onFound: (row, found) => found.name ?? merge.patch('users', found, 'name', row.name),
    }),
  },
  {
    name: 'pairs',
    numbered: true,
    sameBy: ['persona_key', 'user_id'],
    rules: (merge) => ({
      onFound: (row, found) => found.reflected_at ?? merge.patch('pairs', found, 'reflected_at', row.reflected_at),
    }),
  },
];

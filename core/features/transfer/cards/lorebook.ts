import { isDeepStrictEqual } from 'node:util';
import { RapportError } from '../../../platform/errors.ts';
import { clamp } from '../../../platform/numbers.ts';
import {
  CARD_LIMITS,
  LORE_LOGICS,
  type Lorebook,
  type LoreEntry,
  Patterns,
  patternOf,
  splitKeys,
} from '../../personas/index.ts';
import { fieldsOf, isObject, type JsonObject } from '../reading/json.ts';
import { Warnings } from '../report.ts';
import { Fields, pack, unlessEmpty, unpack, without } from './fields.ts';

/** An entry's text and keys as cards, world info, NovelAI and Agnai name them. */
const CONTENT_NAMES = ['content', 'text', 'entry'];
const KEY_NAMES = ['keys', 'key', 'keywords'];

export function isLoreEntry(value: unknown): boolean {
  const has = (name: string) => name in fieldsOf(value);
  return CONTENT_NAMES.some(has) && [...KEY_NAMES, 'constant'].some(has);
}

export function checkLoreCount(count: number): void {
  if (count <= CARD_LIMITS.loreEntries) return;
  const [actual, most] = [count, CARD_LIMITS.loreEntries].map((number) => number.toLocaleString('en'));
  throw new RapportError('TOO_LARGE', `The lorebook would have ${actual} entries and the limit is ${most}. Split it.`);
}

/** What SillyTavern adds to the card format. It has them in an entry's `extensions`, and by other names in world info. */
function readSettings(extensions: JsonObject, warnings: Warnings, place: string) {
  const fields = new Fields(extensions, warnings, place);
  return {
    logic: LORE_LOGICS[fields.number('selectiveLogic') ?? 0] ?? 'any',
    caseSensitive: fields.flag('case_sensitive', 'caseSensitive'),
    wholeWords: fields.flag('match_whole_words', 'matchWholeWords') ?? true,
    scanDepth: fields.count('scan_depth', 'scanDepth'),
    probability: fields.flag('useProbability') === false ? 100 : clamp(fields.number('probability') ?? 100, 0, 100),
    excludeRecursion: fields.flag('exclude_recursion', 'excludeRecursion') ?? false,
    preventRecursion: fields.flag('prevent_recursion', 'preventRecursion') ?? false,
  };
}

/** The extensions as they came, with each setting that has since been changed. */
function writeSettings(entry: LoreEntry, extensions: JsonObject): JsonObject {
  const before = readSettings(extensions, new Warnings(), '');
  const changed = (setting: keyof typeof before, fields: JsonObject) =>
    before[setting] === undefined || before[setting] === entry[setting] ? {} : fields;
  return {
    ...(before.scanDepth === entry.scanDepth ? extensions : without(extensions, ['scanDepth'])),
    ...changed('logic', { selectiveLogic: LORE_LOGICS.indexOf(entry.logic) }),
    ...changed('caseSensitive', { case_sensitive: entry.caseSensitive }),
    ...changed('wholeWords', { match_whole_words: entry.wholeWords }),
    ...changed('scanDepth', { scan_depth: entry.scanDepth }),
    ...changed('probability', { probability: entry.probability, useProbability: true }),
    ...changed('excludeRecursion', { exclude_recursion: entry.excludeRecursion }),
    ...changed('preventRecursion', { prevent_recursion: entry.preventRecursion }),
  };
}

function readEntry(written: JsonObject, warnings: Warnings, place: string): LoreEntry {
  const fields = new Fields(written, warnings, place);
  const [enabled, disabled] = [fields.flag('enabled'), fields.flag('disable', 'disabled')];
  const caseSensitive = fields.flag('case_sensitive');
  const entry = {
    comment: fields.text(['comment', 'displayName']),
    keys: fields.list(KEY_NAMES, splitKeys),
    content: fields.text(CONTENT_NAMES),
    enabled: enabled !== false && disabled !== true,
    constant: fields.flag('constant', 'alwaysActive', 'forceActivation') ?? false,
    selective: fields.flag('selective') ?? 'keysecondary' in written,
    secondaryKeys: fields.list(['secondary_keys', 'keysecondary', 'secondkey'], splitKeys),
    order: fields.number('insertion_order', 'order', 'insertorder') ?? 100,
    priority: fields.number('priority') ?? null,
  };
  const rest = without(fields.rest(), ['extensions', 'use_regex']);
  // The card format has no place for world info's own fields but an entry's extensions.
  const [own, extensions] =
    'keys' in written ? [rest, fieldsOf(written.extensions)] : [{}, { ...rest, ...fieldsOf(written.extensions) }];
  const settings = readSettings({ ...rest, ...extensions }, warnings, place);
  return {
    ...entry,
    ...settings,
    caseSensitive: settings.caseSensitive ?? caseSensitive ?? false,
    unknownFields: pack({ ...own, ...unlessEmpty('extensions', extensions) }),
  };
}

function warnOfPatterns(entries: LoreEntry[], warnings: Warnings): void {
  const patterns = new Patterns(() => performance.now());
  for (const [index, { keys, secondaryKeys }] of entries.entries()) {
    if (![...keys, ...secondaryKeys].some((key) => patternOf(key) && patterns.isRefused(key))) continue;
    warnings.add(
      'A /regex/ key will never match: it is malformed or too large, looks ahead or refers back',
      `lore entry ${index + 1}`,
    );
  }
}

/** Reads a `character_book`, world info, or a bare list of entries. Anything else is an empty book. */
export function readLorebook(value: unknown, warnings: Warnings): Lorebook {
  if (value && typeof value !== 'object') warnings.add('The lorebook is not a list of entries, and was left out');
  const fields = new Fields(Array.isArray(value) ? { entries: value } : fieldsOf(value), warnings, 'lorebook: ');
  const [, listed] = fields.take('entries');
  const items: unknown[] = isLoreEntry(listed)
    ? [listed]
    : Object.values(typeof listed === 'object' ? { ...listed } : {});
  checkLoreCount(items.length);
  const entries = items.flatMap((item, index) => {
    if (isObject(item)) return readEntry(item, warnings, `lore entry ${index + 1}: `);
    warnings.add('A lore entry with no fields was left out', `number ${index + 1}`);
    return [];
  });
  warnOfPatterns(entries, warnings);
  const settings = {
    name: fields.text(['name']),
    scanDepth: fields.count('scan_depth', 'scanDepth'),
    tokenBudget: fields.count('token_budget', 'tokenBudget'),
    recursive: fields.flag('recursive_scanning', 'recursiveScanning') ?? false,
  };
  // SillyTavern leaves a second copy of the whole book in `originalData`.
  const { extensions, originalData: _, ...rest } = fields.rest();
  return { ...settings, entries, unknownFields: pack({ ...rest, ...unlessEmpty('extensions', extensions) }) };
}

function writeEntry(entry: LoreEntry): JsonObject {
  const { keys, content, comment, enabled, constant, selective, priority } = entry;
  const { extensions, ...unknown } = unpack(entry.unknownFields);
  return {
    ...unknown,
    ...{ keys, content, comment, enabled, constant, selective },
    ...(priority !== null && { priority }),
    secondary_keys: entry.secondaryKeys,
    insertion_order: entry.order,
    case_sensitive: entry.caseSensitive,
    use_regex: keys.some((key) => patternOf(key)),
    extensions: writeSettings(entry, fieldsOf(extensions)),
  };
}

/** As a card's `character_book`, or undefined if the book has never been touched. */
export function writeLorebook(book: Lorebook): JsonObject | undefined {
  if (isDeepStrictEqual(book, readLorebook(undefined, new Warnings()))) return undefined;
  return {
    extensions: {},
    ...unpack(book.unknownFields),
    name: book.name,
    ...(book.scanDepth !== null && { scan_depth: book.scanDepth }),
    ...(book.tokenBudget !== null && { token_budget: book.tokenBudget }),
    recursive_scanning: book.recursive,
    entries: book.entries.map(writeEntry),
  };
}

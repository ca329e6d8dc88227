import { LORE_DEFAULTS, type Lorebook, type LoreEntry } from './card.ts';
import { drawFrom, hashOf } from './chance.ts';
import { type Decorators, undecorate } from './decorators.ts';
import { Haystack, patternOf, splitKeys } from './keys.ts';
import { expandMacros, type MacroContext } from './macros.ts';
import type { Patterns } from './patterns.ts';

const DEEPEST_SCAN = 50;
const MOST_CHARACTERS_SCANNED = 40_000;
const MOST_RECURSIONS = 3;
/** More than a prompt has room for. */
const MOST_ENTRIES_APPLIED = 200;
const ID_PREFIX = 'lore/';

type Said = { role: 'user' | 'companion'; text: string };
type Candidate = { entry: LoreEntry; index: number; text: string; decorators: Decorators };

/** An entry that applies to a turn. `order` is its place in the prompt. */
export type AppliedLore = { kind: 'backstory'; id: string; text: string; label: string; score: number; order: number };

const idOf = ({ content }: LoreEntry) => `${ID_PREFIX}${hashOf(content).toString(36)}-${content.length}`;
const rankOf = ({ entry }: Candidate) => entry.priority ?? entry.order;
const numberIn = (value: string | undefined) => (value && /^\d+$/.test(value) ? Number(value) : undefined);

/** Whether anything but its keys keeps an entry out of this turn. */
function isBarred({ entry, index, text, decorators }: Candidate, replies: number, { occasion }: MacroContext): boolean {
  if (text === '') return true;
  if (decorators.activate !== undefined) return false;
  return (
    decorators.dont_activate !== undefined ||
    replies < (numberIn(decorators.activate_only_after) ?? 0) ||
    replies % (numberIn(decorators.activate_only_every) || 1) !== 0 ||
    (entry.probability < 100 && drawFrom(`${index} ${occasion?.at}`, 100) >= entry.probability)
  );
}

function isKeyed({ entry, decorators }: Candidate, isThere: (key: string) => boolean): boolean {
  if (decorators.activate !== undefined) return true;
  if (!entry.constant && !entry.keys.some(isThere)) return false;
  if (decorators.additional_keys && !splitKeys(decorators.additional_keys).some(isThere)) return false;
  if (decorators.exclude_keys && splitKeys(decorators.exclude_keys).some(isThere)) return false;
  if (entry.constant || !entry.selective || entry.secondaryKeys.length === 0) return true;
  const found = entry.secondaryKeys.filter(isThere).length;
  const hasAll = found === entry.secondaryKeys.length;
  return { any: found > 0, none: found === 0, all: hasAll, notAll: !hasAll }[entry.logic];
}

/** The latest messages to each depth, and after them the lore that has applied so far. */
function haystacks(said: Said[], lore: string): (depth: number) => Haystack {
  const byDepth = new Map<number, Haystack>();
  return (asked) => {
    const depth = Math.min(asked, said.length, DEEPEST_SCAN);
    const known = byDepth.get(depth);
    if (known) return known;
    const chat = said.slice(said.length - depth).map(({ text }) => text);
    const haystack = new Haystack(chat.join('\n').slice(-MOST_CHARACTERS_SCANNED) + lore);
    byDepth.set(depth, haystack);
    return haystack;
  };
}

/** The entries that the chat calls for, highest priority first. `said` ends with the message being answered. */
export function triggeredLore(book: Lorebook, said: Said[], macros: MacroContext, patterns: Patterns): AppliedLore[] {
  const replies = said.filter(({ role }) => role === 'companion').length;
  const byPriority = (left: Candidate, right: Candidate) => rankOf(right) - rankOf(left) || left.index - right.index;
  let waiting = book.entries
    .map((entry, index): Candidate => ({ entry, index, ...undecorate(entry.content) }))
    .filter((candidate) => candidate.entry.enabled && !isBarred(candidate, replies, macros));
  const applied: Candidate[] = [];
  let lore = '';

  for (let round = 0; round <= MOST_RECURSIONS && waiting.length > 0; round++) {
    const haystackAt = haystacks(said, lore);
    const found = new Set(
      waiting.filter((candidate) => {
        const { entry, decorators } = candidate;
        const depth = numberIn(decorators.scan_depth) ?? entry.scanDepth ?? book.scanDepth ?? LORE_DEFAULTS.scanDepth;
        const haystack = haystackAt(depth);
        return isKeyed(candidate, (key) =>
          patternOf(key) ? patterns.test(key, haystack.text) : haystack.holds(expandMacros(key, macros), entry),
        );
      }),
    );
    const best = [...found].sort(byPriority).slice(0, MOST_ENTRIES_APPLIED);
    applied.push(...best);
    const passedOn = best.filter(({ entry }) => book.recursive && !entry.preventRecursion);
    if (passedOn.length === 0) break;
    lore = [lore, ...passedOn.map(({ text }) => text)].join('\n').slice(0, MOST_CHARACTERS_SCANNED);
    waiting = waiting.filter((candidate) => !found.has(candidate) && !candidate.entry.excludeRecursion);
  }

  const quoted = applied
    .sort(byPriority)
    .slice(0, MOST_ENTRIES_APPLIED)
    .map(({ entry, text }): AppliedLore => {
      const [id, order] = [idOf(entry), entry.order];
      return { kind: 'backstory', id, order, label: 'lore', score: 1, text: expandMacros(text, macros) };
    });
  return quoted.filter(({ id, text }, index) => text !== '' && quoted.findIndex((other) => other.id === id) === index);
}

export const isLoreId = (id: string): boolean => id.startsWith(ID_PREFIX);

/** The text of an entry that a trace points at, or null once it has been changed or deleted. */
export function loreText({ entries }: Lorebook, id: string, macros: MacroContext): string | null {
  const entry = entries.find((one) => id.endsWith(`-${one.content.length}`) && idOf(one) === id);
  return entry ? expandMacros(undecorate(entry.content).text, macros) : null;
}

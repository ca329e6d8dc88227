import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../../../platform/database/open-store.ts';
import { RapportError } from '../../../platform/errors.ts';
import type { LoreEntry, Personas, PersonaTables } from '../../personas/index.ts';
import { MAX_BACKSTORY_MEMORIES, type Persona, stemOfKey, writtenGreetings } from '../../personas/index.ts';
import type { ImportReport } from '../report.ts';
import { checkLoreCount } from './lorebook.ts';
import type { ParsedDocument } from './parse-document.ts';

export { type ParsedDocument, parseDocument } from './parse-document.ts';

export interface DocumentParts {
  store: Store & PersonaTables;
  personas: Personas;
}

export interface DocumentTarget {
  /** Whom a lorebook or backstory goes to. */
  personaKey: string;
  /** Whether to store nothing, and only report what would be. */
  preview: boolean;
}

type Parsed<Type> = Extract<ParsedDocument, { type: Type }>;

/** The report, and the persona to save unless nothing is new. */
type Plan = { report: ImportReport; changed?: Persona };

/** What makes two personas the same. An export rewrites the unknown fields of a lore entry whose settings changed. */
function substanceOf({ key: _, lorebook, ...persona }: Persona) {
  const entries = lorebook.entries.map((entry) => ({ ...entry, unknownFields: '' }));
  return { ...persona, lorebook: { ...lorebook, entries } };
}

/** The key of the persona that this one is, or was before it was edited. */
function keyOfTwin({ personas }: PersonaTables, persona: Persona): string | undefined {
  const substance = substanceOf(persona);
  return personas
    .keys()
    .filter((key) => key === persona.key || key.replace(/_\d+$/, '') === stemOfKey(persona.key))
    .find((key) => personas.versions(key).some((old) => isDeepStrictEqual(substanceOf(old.persona), substance)));
}

/** Our persona JSON names its pictures and does not hold them. */
function withPicturesAtHand(store: PersonaTables, { persona, pictures }: Parsed<'persona'>): Persona {
  const isAtHand = (id: string | null) =>
    id !== null && (pictures.some((picture) => picture.id === id) || store.personas.hasPicture(id));
  const avatar = { ...persona.avatar, picture: isAtHand(persona.avatar.picture) ? persona.avatar.picture : null };
  return { ...persona, avatar, sprites: persona.sprites.filter(({ picture }) => isAtHand(picture)) };
}

function planPersona({ store, personas }: DocumentParts, parsed: Parsed<'persona'>): Plan {
  const persona = withPicturesAtHand(store, parsed);
  const twin = keyOfTwin(store, persona);
  const key = twin ?? personas.freeKey(persona.key);
  const warnings = [...parsed.warnings];
  if (!isDeepStrictEqual(persona, parsed.persona)) warnings.push('Pictures that are not in the file were left out.');
  if (twin) warnings.push('This persona is already here, so nothing was added.');
  else if (key !== persona.key) warnings.push(`Another persona has the key ${persona.key}, so this one is ${key}.`);
  const counts = { greetings: writtenGreetings(persona).length, loreEntries: persona.lorebook.entries.length };
  const report: ImportReport = { type: 'persona', name: persona.name, key, ...counts, warnings };
  return twin ? { report } : { report, changed: { ...persona, key } };
}

/** Adds the items that are new, and says how many were not. */
function merge<Item>(present: Item[], brought: Item[], identify: (item: Item) => string, warnings: string[]) {
  const known = new Set(present.map(identify));
  const fresh = brought.filter((item) => !known.has(identify(item)) && known.add(identify(item)));
  const [repeats, all] = [brought.length - fresh.length, brought.length].map((count) => count.toLocaleString('en'));
  const remark = fresh.length < brought.length ? [`Already here, and not added again: ${repeats} of ${all}.`] : [];
  return { merged: [...present, ...fresh], warnings: [...warnings, ...remark] };
}

function planLorebook(persona: Persona, { name, lorebook, warnings: noted }: Parsed<'lorebook'>): Plan {
  const identify = ({ keys, secondaryKeys, content }: LoreEntry) => JSON.stringify([keys, secondaryKeys, content]);
  const { merged: entries, warnings } = merge(persona.lorebook.entries, lorebook.entries, identify, noted);
  checkLoreCount(entries.length);
  const settings = persona.lorebook.entries.length > 0 ? persona.lorebook : lorebook;
  return {
    report: { type: 'lorebook', name, key: persona.key, loreEntries: lorebook.entries.length, warnings },
    changed: { ...persona, lorebook: { ...settings, entries } },
  };
}

function planBackstory(persona: Persona, { memories, warnings: noted }: Parsed<'backstory'>): Plan {
  const { merged: backstory, warnings } = merge(persona.backstory, memories, ({ memoryText }) => memoryText, noted);
  if (backstory.length > MAX_BACKSTORY_MEMORIES) {
    const most = MAX_BACKSTORY_MEMORIES.toLocaleString('en');
    throw new RapportError('TOO_LARGE', `A backstory can have at most ${most} memories. Take some out of the file.`);
  }
  return {
    report: { type: 'backstory', key: persona.key, loreEntries: memories.length, warnings },
    changed: { ...persona, backstory },
  };
}

function plan(parts: DocumentParts, parsed: ParsedDocument, personaKey: string): Plan {
  if (parsed.type === 'persona') return planPersona(parts, parsed);
  const { persona } = parts.personas.get(personaKey);
  return parsed.type === 'lorebook' ? planLorebook(persona, parsed) : planBackstory(persona, parsed);
}

/** Runs on the main thread, inside one transaction. It only ever adds. */
export function storeDocument(parts: DocumentParts, parsed: ParsedDocument, target: DocumentTarget): ImportReport {
  const { report, changed } = plan(parts, parsed, target.personaKey);
  if (target.preview || !changed) return report;
  for (const picture of parsed.type === 'persona' ? parsed.pictures : []) {
    parts.store.personas.addPicture(picture.id, picture);
  }
  parts.personas.save(changed);
  return report;
}

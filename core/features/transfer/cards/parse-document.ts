import { parse } from 'node:path';
import { decodeText } from '../../../platform/text.ts';
import type { BackstoryMemory, KnownPicture, Lorebook, Persona } from '../../personas/index.ts';
import { type OnRepair, parseBackstory, parseMendingPersona } from '../../personas/index.ts';
import { invalidFile, unrecognised } from '../limits.ts';
import { fieldsOf, isObject, type JsonObject, parseJson } from '../reading/json.ts';
import type { Document } from '../reading/recognise.ts';
import { Warnings } from '../report.ts';
import type { Carrier } from './assets.ts';
import { isLoreEntry, readLorebook } from './lorebook.ts';
import { readPngCard } from './png-card.ts';
import { declaresCard, isCard, readCard } from './read-card.ts';

type Contents =
  | { type: 'persona'; persona: Persona; pictures: KnownPicture[] }
  | { type: 'lorebook'; name: string; lorebook: Lorebook }
  | { type: 'backstory'; memories: BackstoryMemory[] };

/** What a document was understood to be. It is cloned out of the import worker, so it must be plain data. */
export type ParsedDocument = Contents & { warnings: string[] };

const PERSONA_FIELD = /^(core_?drive|core_?opinion|speaking_?style|social_?openness|trust_?threshold)$/i;
const BACKSTORY_LISTS = ['backstory', 'memories', 'synthetic_memories'];

const isMemory = (item: unknown) => isObject(item) && ('memory_text' in item || 'memoryText' in item);
const isPersona = (value: JsonObject) =>
  Object.keys(value).some((name) => PERSONA_FIELD.test(name)) || 'volatility' in fieldsOf(value.config);
const noting =
  (warnings: Warnings): OnRepair =>
  (field, repair) =>
    warnings.add(repair, field);

function lorebookIn(value: unknown, fileName: string, warnings: Warnings): Contents {
  const lorebook = readLorebook(value, warnings);
  if (!lorebook.entries.some(({ content }) => content !== '')) {
    throw invalidFile('The lorebook is empty: it has no entry with any text. Export it again.');
  }
  return { type: 'lorebook', name: lorebook.name || parse(fileName).name, lorebook };
}

function backstoryIn(items: unknown[], warnings: Warnings): Contents {
  const written = items.filter((item, index) => {
    const text = fieldsOf(item).memory_text ?? fieldsOf(item).memoryText ?? '';
    if (typeof text !== 'string' || text.trim() !== '') return true;
    warnings.add('A memory with no memory_text was left out', `number ${index + 1}`);
    return false;
  });
  if (written.length === 0) throw invalidFile('The backstory is empty: every memory_text is blank.');
  return { type: 'backstory', memories: parseBackstory(written, noting(warnings)) };
}

function readList(items: unknown[], fileName: string, warnings: Warnings): Contents {
  if (items.some(isMemory)) return backstoryIn(items, warnings);
  if (items.some(isLoreEntry)) return lorebookIn(items, fileName, warnings);
  const characters = items.filter(isObject).filter((item) => declaresCard(item) || isPersona(item) || isCard(item));
  if (characters.length === 1) return readJson(characters[0], fileName, warnings);
  if (characters.length === 0) throw unrecognised('This list holds no memories, lore entries or chats.');
  throw invalidFile(`The file holds ${characters.length} characters. Save each card or persona as a file of its own.`);
}

function readJson(value: unknown, fileName: string, warnings: Warnings): Contents {
  if (Array.isArray(value)) return readList(value, fileName, warnings);
  const fields = fieldsOf(value);
  const card = (): Contents => ({ type: 'persona', ...readCard(fields, { files: new Map() }, fileName, warnings) });
  if (declaresCard(fields)) return card();
  if (isPersona(fields))
    return { type: 'persona', persona: parseMendingPersona(fields, noting(warnings)), pictures: [] };
  const book = [fields, fields.data].find((candidate) => 'entries' in fieldsOf(candidate));
  if (book) return lorebookIn(book, fileName, warnings);
  if (isCard(fields)) return card();
  if (fields.character_book) return lorebookIn(fields.character_book, fileName, warnings);
  const list = [...BACKSTORY_LISTS, 'data'].map((name) => fields[name]).find(Array.isArray);
  if (list || isMemory(fields)) return readList(list ?? [fields], fileName, warnings);
  throw unrecognised(
    Object.keys(fields).length === 0 ? 'The JSON is empty.' : 'This JSON has none of the fields of a card or a chat.',
  );
}

function readCharx(files: Carrier['files']): { value: JsonObject; carrier: Carrier } {
  const value = parseJson(
    decodeText(files.get('card.json') ?? new Uint8Array(), { subject: 'card.json' }),
    'card.json',
  );
  return { value: fieldsOf(value), carrier: { files } };
}

function readContents(document: Document, fileName: string, warnings: Warnings): Contents {
  if (document.format === 'json') return readJson(document.value, fileName, warnings);
  const { value, carrier } =
    document.format === 'png' ? readPngCard(document.bytes, warnings) : readCharx(document.files);
  if (carrier.files.has('module.risum')) warnings.add("RisuAI's scripts (module.risum) were left out");
  return { type: 'persona', ...readCard(value, carrier, fileName, warnings) };
}

/** Runs in the import worker, with no store. */
export function parseDocument(document: Document, fileName: string): ParsedDocument {
  const warnings = new Warnings();
  return { ...readContents(document, fileName, warnings), warnings: warnings.list() };
}

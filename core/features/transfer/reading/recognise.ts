import { decodeText } from '../../../platform/text.ts';
import { checkSize, DOCUMENT_LIMIT, invalidFile, unrecognised } from '../limits.ts';
import { type Chunks, checkDepth, fieldsOf, isObject, linesOf, objectsOf, parseJson, tryJson } from './json.ts';
import type { Source } from './source.ts';
import type { Zip } from './zip.ts';

/** A file small enough to hold whole, within its size and depth limits. */
export type Document =
  | { format: 'png'; bytes: Uint8Array }
  | { format: 'json'; value: unknown }
  /** By path, `card.json` among them. */
  | { format: 'charx'; files: Map<string, Uint8Array> };

/** A value of a file, or undefined where it is damaged, and what to call its place. */
export interface Placed {
  value: unknown;
  place: string;
}

export type Content =
  | { kind: 'document'; document: Document }
  | { kind: 'silly-tavern' | 'chatgpt'; records: Chunks<Placed> }
  | { kind: 'archive'; read: (name: string) => Chunks<Placed> | undefined };

export const ARCHIVE_MANIFEST = 'rapport-archive.json';
const CHATGPT_ENTRY = /(^|\/)conversations(-\d+)?\.json$/i;
const CHAT_FIELDS = ['mes', 'chat_metadata', 'user_name'];
/** Editing by hand leaves one after a line, or after its last field. */
const TRAILING_COMMA = /,(?= ?\}?$)/;
const LINES_SNIFFED = 20;

export const isZip = ({ head }: Source) => /^504b0(304|506)/.test(head.toString('hex', 0, 4));

async function* lineRecords(text: Chunks<string>): AsyncGenerator<Placed> {
  let number = 0;
  for await (const lines of linesOf(text)) {
    for (const line of lines) {
      number++;
      // Trimming also drops the byte order mark that joining two files leaves.
      const json = line.trim();
      checkDepth(json);
      if (json) yield { value: tryJson(json) ?? tryJson(json.replace(TRAILING_COMMA, '')), place: `line ${number}` };
    }
  }
}

async function* listRecords(noun: string, texts: Iterable<Chunks<string>>): AsyncGenerator<Placed> {
  let number = 0;
  for (const text of texts) for await (const value of objectsOf(text)) yield { value, place: `${noun} ${++number}` };
}

export async function recogniseZip(source: Source, zip: Zip): Promise<Content> {
  const { names } = zip;
  if (names.includes(ARCHIVE_MANIFEST)) {
    const textOf = source.entries(zip, names);
    return { kind: 'archive', read: (name) => (names.includes(name) ? lineRecords(textOf(name)) : undefined) };
  }
  if (names.includes('card.json')) {
    checkSize(source.size, DOCUMENT_LIMIT);
    checkSize(zip.unpackedBytes(names), DOCUMENT_LIMIT, 'Unpacked, the zip is');
    const files = new Map<string, Uint8Array>();
    for (const name of names) files.set(name, await zip.read(name));
    return { kind: 'document', document: { format: 'charx', files } };
  }
  const parts = names.filter((name) => CHATGPT_ENTRY.test(name)).sort();
  if (parts.length === 0) throw unrecognised('The zip has no card.json at its root and no conversations.json.');
  return { kind: 'chatgpt', records: listRecords('conversation', parts.map(source.entries(zip, parts))) };
}

/** A header can be longer than the head, and a first line can be damaged. */
function isChatLines(head: string): boolean {
  if (/^\{ *"(user_name|character_name|chat_metadata)"/.test(head)) return true;
  const [first = '', ...later] = head.split(/[\r\n]+/, LINES_SNIFFED);
  if (/^\{.*"(mes|chat_metadata)" *:/.test(first) && /"(is_user|user_name)" *:/.test(first)) return true;
  return (
    !head.startsWith('[') &&
    [first, ...later].some((line) =>
      CHAT_FIELDS.some((name) => line.startsWith('{') && name in fieldsOf(tryJson(line))),
    )
  );
}

export async function recogniseFile(source: Source): Promise<Content> {
  if (source.head.toString('hex', 0, 4) === '89504e47') {
    return { kind: 'document', document: { format: 'png', bytes: await source.whole() } };
  }
  const head = decodeText(source.head, {
    subject: 'The file is not a PNG card or a zip, and',
    isStart: true,
  }).trimStart();
  if (head === '' && source.size === source.head.length) throw invalidFile('The file is empty but for blank space.');
  if (isChatLines(head)) return { kind: 'silly-tavern', records: lineRecords(source.text()) };
  if (!/^([[{]|$)/.test(head)) throw unrecognised('This is not a PNG card, a zip, JSON or JSON Lines.');
  checkDepth(head);
  if (/"mes"\s*:/.test(head) && /"is_user"\s*:/.test(head)) {
    return { kind: 'silly-tavern', records: listRecords('entry', [source.text()]) };
  }
  if (/"mapping"\s*:/.test(head) && (head.startsWith('[') || source.size > DOCUMENT_LIMIT.bytes)) {
    return { kind: 'chatgpt', records: listRecords('conversation', [source.text()]) };
  }
  const value = parseJson(decodeText(await source.whole()));
  if (Array.isArray(value) && value.length === 0)
    throw invalidFile('The file is an empty list, with nothing to import.');
  if (isObject(fieldsOf(value).mapping)) return { kind: 'chatgpt', records: [{ value, place: 'conversation 1' }] };
  return { kind: 'document', document: { format: 'json', value } };
}

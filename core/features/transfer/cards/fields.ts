import { RapportError } from '../../../platform/errors.ts';
import type { Persona } from '../../personas/index.ts';
import { CARD_LIMITS, parsePersona } from '../../personas/index.ts';
import { fieldsOf, isObject, type JsonObject, tryJson } from '../reading/json.ts';
import type { Warnings } from '../report.ts';

const isBlank = (value: unknown) => value === undefined || value === null || value === '';
const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]/gu;
export const tidy = (text: string) =>
  text.replace(/\r\n?/g, '\n').replace(CONTROL_CHARACTERS, '').trim().toWellFormed();

/** Reads the fields of another app's object as leniently as its meaning is plain, and notes what it repairs. */
export class Fields {
  readonly #object: JsonObject;
  readonly #warnings: Warnings;
  readonly #place: string;
  readonly #read = new Set<string>();

  /** `place` leads a field's name in a warning: "entry 3: ". */
  constructor(object: JsonObject, warnings: Warnings, place = '') {
    this.#object = object;
    this.#warnings = warnings;
    this.#place = place;
  }

  /** The first of a field's names that has a value, with that value. None of the names is left in `rest`. */
  take(...names: string[]): [name: string, value: unknown] {
    for (const name of names) this.#read.add(name);
    const name = names.find((one) => !isBlank(this.#object[one]));
    return name === undefined ? ['', undefined] : [name, this.#object[name]];
  }

  text(names: string[], longest: number = CARD_LIMITS.textLength): string {
    return this.#textOf(...this.take(...names), longest);
  }

  /** `split` reads a text that stands where the list belongs. */
  list(names: string[], split = (text: string) => [text], longest: number = CARD_LIMITS.textLength): string[] {
    const [name, value] = this.take(...names);
    if (value === undefined) return [];
    if (!Array.isArray(value)) this.#warn('A value that should be a list was read as one', name);
    const items = isObject(value) || Array.isArray(value) ? Object.values(value) : split(String(value));
    return items.map((item) => this.#textOf(name, item, longest)).filter((text) => text !== '');
  }

  number(...names: string[]): number | undefined {
    const [name, value] = this.take(...names);
    if (value === undefined) return undefined;
    const number = typeof value === 'number' || typeof value === 'string' ? Number(value) : Number.NaN;
    if (Number.isFinite(number)) return number;
    this.#warn('A value that is not a number was left out', name);
    return undefined;
  }

  /** A whole number from 0 up, or null. */
  count(...names: string[]): number | null {
    const number = this.number(...names);
    return number === undefined || number < 0 ? null : Math.min(Math.round(number), Number.MAX_SAFE_INTEGER);
  }

  flag(...names: string[]): boolean | undefined {
    const [name, value] = this.take(...names);
    if (value === undefined) return undefined;
    const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
    if (['true', 'yes', '1'].includes(word)) return true;
    if (['false', 'no', '0'].includes(word)) return false;
    this.#warn('A value that is neither true nor false was left out', name);
    return undefined;
  }

  /** The fields that have not been read. */
  rest(): JsonObject {
    return without(this.#object, this.#read);
  }

  #textOf(name: string, value: unknown, longest: number): string {
    if (isBlank(value)) return '';
    const lines: unknown[] = Array.isArray(value) ? value : [value];
    if (typeof value !== 'string') this.#warn('A value that should be text was read as text', name);
    const text = tidy(lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line ?? ''))).join('\n'));
    if (text.length <= longest) return text;
    this.#warn(`Text was cut at ${longest.toLocaleString('en')} characters`, name);
    return tidy(text.slice(0, longest));
  }

  #warn(sentence: string, name: string): void {
    this.#warnings.add(sentence, `${this.#place}${name}`);
  }
}

export function without(object: JsonObject, names: Iterable<string>): JsonObject {
  const unwanted = new Set(names);
  return Object.fromEntries(Object.entries(object).filter(([name]) => !unwanted.has(name)));
}

/** A field to spread into an object, unless it would hold an empty list or object. */
export function unlessEmpty(name: string, value: unknown): JsonObject {
  const isEmpty = isBlank(value) || (typeof value === 'object' && Object.keys(Object(value)).length === 0);
  return isEmpty ? {} : { [name]: value };
}

/** To and from a persona's `unknownFields`. */
export const pack = (fields: JsonObject): string => (Object.keys(fields).length > 0 ? JSON.stringify(fields) : '');
export const unpack = (text = ''): JsonObject => fieldsOf(tryJson(text));

/** The objects of a list, or the one that stands where a list belongs. */
export const objectsIn = (value: unknown): JsonObject[] => [value].flat().filter(isObject);

/** What a card holds under `extensions.rapport`: all of a persona that the card format has no field for. */
export function ownFieldsOf(persona: Persona): JsonObject {
  const { hue, face } = persona.avatar;
  const inCard = ['name', 'greeting', 'alternateGreetings', 'card', 'lorebook', 'sprites'];
  return { ...without({ ...persona }, inCard), avatar: { hue, face } };
}

/** The drive, opinion and style in words that other apps will use. They end an exported card's description. */
export function ownDescription({ coreDrive, coreOpinion, speakingStyle }: Persona): string {
  return Object.entries({
    'What drives {{char}}': coreDrive,
    'What {{char}} believes': coreOpinion,
    'How {{char}} speaks': speakingStyle,
  })
    .filter(([, text]) => text !== '')
    .map(([heading, text]) => `${heading}: ${text.replace(/\r\n?/g, '\n')}`)
    .join('\n');
}

/** A persona from a card's fields and its `extensions.rapport`, whose bad values give way to the defaults. */
export function withOwnFields(defaults: JsonObject, own: unknown, fromCard: JsonObject, warnings: Warnings): Persona {
  try {
    return parsePersona({ ...defaults, ...fieldsOf(own), ...fromCard });
  } catch (error) {
    const problems = (error instanceof RapportError && error.fields) || [];
    const sound = without(
      fieldsOf(own),
      problems.map(({ field }) => field.replace(/\..*/, '')),
    );
    if (Object.keys(sound).length === Object.keys(fieldsOf(own)).length) throw error;
    for (const { field, message } of problems) {
      warnings.add('A Rapport setting in the card gave way to the default', `${field} ${message}`);
    }
    return withOwnFields(defaults, sound, fromCard, warnings);
  }
}

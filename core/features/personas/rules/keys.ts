import type { LoreEntry } from './card.ts';

/** Scripts that put no space after a word, or join particles to it. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/v;
const WORD = new RegExp(String.raw`[[\p{L}\p{M}\p{N}_]--${UNSPACED.source}]+`, 'gv');
/** Marks the edges of words. Being a control character, it is in no key. */
const EDGE = '\x01';

/** A key is a regular expression only if it is written `/source/flags`. */
export function patternOf(key: string): { source: string; flags: string } | undefined {
  const [, source, flags = ''] = /^\/(.+)\/([dgimsuvy]*)$/s.exec(key) ?? [];
  return source === undefined ? undefined : { source, flags };
}

/** Splits a list of keys at its commas, except those inside a `/regex/`. */
export function splitKeys(list: string): string[] {
  const keys = list.match(/\/(?:[^/\\\n]|\\.){1,1000}\/[a-z]*(?=[ \t]*(?:[,，、\n]|$))|[^,，、\s][^,，、\n]*/g) ?? [];
  return keys.map((key) => key.trim());
}

function fold(text: string, caseSensitive: boolean): string {
  const plain = text.normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ');
  return caseSensitive ? plain : plain.toLowerCase();
}

const withEdges = (text: string) => text.replace(WORD, `${EDGE}$&${EDGE}`);

function indexed(plain: string) {
  return { plain, edged: withEdges(plain), words: new Set(plain.match(WORD)) };
}

/** A text that is searched for thousands of keys. */
export class Haystack {
  readonly text: string;
  readonly #forms = new Map<boolean, ReturnType<typeof indexed>>();

  constructor(text: string) {
    this.text = text;
  }

  /** "AI" is not in "Maine", but 龙 is in 一条龙. */
  holds(key: string, { caseSensitive, wholeWords }: Pick<LoreEntry, 'caseSensitive' | 'wholeWords'>): boolean {
    const form = this.#forms.get(caseSensitive) ?? indexed(fold(this.text, caseSensitive));
    this.#forms.set(caseSensitive, form);
    const sought = fold(key, caseSensitive);
    if (sought === '') return false;
    if (!wholeWords) return form.plain.includes(sought);
    return (sought.match(WORD) ?? []).every((word) => form.words.has(word)) && form.edged.includes(withEdges(sought));
  }
}

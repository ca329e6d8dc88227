import { RE2JS } from 're2js';
import { patternOf } from './keys.ts';

const LONGEST_PATTERN = 1_000;
/** A step is one instruction of a pattern at one character of text. A large pattern sees only the end of a long text. */
const MOST_STEPS = 1_000_000;
const ALLOWANCE_MS = 400;
/** To ignore case, RE2 visits every character of a range, and one that ends past ASCII can hold a hundred thousand. */
const WIDE_RANGE = /-(?:\P{ASCII}|\\[ux])/gu;
const MOST_WIDE_RANGES = 6;
const FLAGS = { i: RE2JS.CASE_INSENSITIVE, m: RE2JS.MULTILINE, s: RE2JS.DOTALL };

function compile(key: string): RE2JS | null {
  const pattern = patternOf(key);
  if (!pattern || key.length > LONGEST_PATTERN) return null;
  const ignoresCase = pattern.flags.includes('i') || /\(\?[a-z]*i/i.test(key);
  if (ignoresCase && (key.match(WIDE_RANGE) ?? []).length > MOST_WIDE_RANGES) return null;
  const flags = Object.entries(FLAGS).reduce(
    (all, [letter, flag]) => (pattern.flags.includes(letter) ? all | flag : all),
    /\(\?<[=!]/.test(key) ? RE2JS.LOOKBEHINDS : 0,
  );
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern.source), flags);
  } catch {
    return null;
  }
}

/** Runs users' `/regex/` keys in linear time, within one allowance for them all. Past it, no pattern matches. */
export class Patterns {
  readonly #compiled = new Map<string, RE2JS | null>();
  readonly #nowMs: () => number;
  #spentMs = 0;

  constructor(nowMs: () => number) {
    this.#nowMs = nowMs;
  }

  /** Whether it is malformed, too large, or needs backtracking: a lookahead or a backreference. */
  isRefused(key: string): boolean {
    return this.#ask(key, (pattern) => pattern === null);
  }

  test(key: string, text: string): boolean {
    return this.#ask(
      key,
      (pattern) => pattern?.test(text.slice(-Math.ceil(MOST_STEPS / pattern.programSize()))) ?? false,
    );
  }

  #ask(key: string, question: (pattern: RE2JS | null) => boolean): boolean {
    if (this.#spentMs >= ALLOWANCE_MS) return false;
    const startMs = this.#nowMs();
    if (!this.#compiled.has(key)) this.#compiled.set(key, compile(key));
    const answer = question(this.#compiled.get(key) ?? null);
    this.#spentMs += this.#nowMs() - startMs;
    return answer;
  }
}

import type { ZonedTime } from '../../../language/time.ts';
import { drawFrom, hashOf } from './chance.ts';
import type { Persona } from './persona.ts';

export interface MacroContext {
  char: string;
  user: string;
  /** A moment in a chat. Without one the text is the same on every turn: chance is fixed, and times are only named. */
  occasion?: ZonedTime;
  /** The app's own text, where a card's replaces it. */
  original?: string;
}

/** What SillyTavern, which most cards are written for, calls a user without a name. */
const NAMELESS_USER = 'User';
const DEEPEST_NESTING = 8;
const MOST_DICE = 20;
/** More than any prompt takes of one text. */
const LONGEST_EXPANSION = 1_000_000;

const CLOCK_FORMATS = new Map<string, [standIn: string, Intl.DateTimeFormatOptions]>([
  ['time', ['(the current time)', { timeStyle: 'short' }]],
  ['date', ["(today's date)", { dateStyle: 'long' }]],
  ['weekday', ['(the day of the week)', { weekday: 'long' }]],
]);

export function macroContext({ name, card }: Persona, userName: string | null, occasion?: ZonedTime): MacroContext {
  return { char: card?.nickname || name, user: userName || NAMELESS_USER, occasion };
}

function choose(list: string, seed: string): string {
  const choices = list.includes('::') ? list.split('::') : list.split(/(?<!\\),/);
  return (choices[drawFrom(seed, choices.length)] ?? '').replaceAll('\\,', ',').trim();
}

/** "d6", "6" or "2d6+1". */
function roll(formula: string, seed: string): string | undefined {
  const [, dice, sides, bonus = 0] =
    /^(?:(\d{0,9})d)?([1-9]\d{0,8})([+-]\d{1,9})?$/i.exec(formula.replace(/\s/g, '')) ?? [];
  const count = Number(dice || 1);
  if (!sides || count > MOST_DICE) return undefined;
  let sum = Number(bonus);
  for (let die = 0; die < count; die++) sum += 1 + drawFrom(`${seed} ${die}`, Number(sides));
  return String(sum);
}

/** The macros that take nothing, by name. */
function constants({ char, user, occasion, original = '' }: MacroContext): (name: string) => string | undefined {
  const known = new Map(Object.entries({ char, bot: char, user, original, newline: '\n', trim: '', noop: '' }));
  return (name) => {
    const clock = known.has(name) ? undefined : CLOCK_FORMATS.get(name);
    if (clock) {
      const [standIn, format] = clock;
      const shown = occasion && new Date(occasion.at).toLocaleString('en-GB', { ...format, timeZone: occasion.zone });
      known.set(name, shown ?? standIn);
    }
    return known.get(name);
  };
}

/** `place` tells one macro from the others in its text. */
function call(macro: string, place: string, { occasion }: MacroContext): string | undefined {
  if (macro.startsWith('//')) return '';
  const [opening = '', name = ''] = /^(\w+)(?:\s?::?|\s)/.exec(macro) ?? [];
  const argument = macro.slice(opening.length);
  const chance = `${place} ${occasion?.at}`;
  switch (name.toLowerCase()) {
    case 'pick':
      return choose(argument, place);
    case 'random':
      return choose(argument, chance);
    case 'roll':
      return roll(argument, chance);
    case 'reverse':
      return [...argument].reverse().join('');
    case 'comment':
    case 'hidden_key':
      return '';
    default:
      return undefined;
  }
}

/**
 * Replaces the macros of a card's text, inner ones first, and leaves unknown ones as they are written. What a macro
 * gives is never searched for macros, so the work stays in line with the text's length.
 */
export function expandMacros(text: string, context: MacroContext): string {
  if (!text.includes('{{') && !text.includes('<')) return text;
  const constant = constants(context);
  const textId = hashOf(text);
  const outer: string[] = [];
  let current = '';
  for (const [index, piece] of text.split(/(\{\{(?!\{)|\}\}|<(?:bot|char|user)>)/i).entries()) {
    const isMark = index % 2 === 1;
    if (isMark && piece === '{{' && outer.length < DEEPEST_NESTING) {
      outer.push(current);
      current = '';
    } else if (isMark && piece === '}}' && outer.length > 0) {
      const macro = current.trim();
      const value = constant(macro.toLowerCase()) ?? call(macro, `${textId} ${index}`, context);
      current = outer.pop() + (value ?? `{{${current}}}`);
    } else current += (isMark ? constant(piece.slice(1, -1).toLowerCase()) : undefined) ?? piece;
    if (current.length > LONGEST_EXPANSION) break;
  }
  return [...outer, current].join('{{').slice(0, LONGEST_EXPANSION).trim();
}

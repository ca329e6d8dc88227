import { type CareLanguage, WORDS } from '../../../language/crisis-words.ts';
import type { Reading } from '../../../models/small/reading.ts';
import type { HelpCard } from '../../../platform/help-card.ts';

/** Where a message stands in a crisis. */
export interface Concern {
  about: HelpCard['about'];
  /**
   * `begins` and `again` show signs of it, and get the card. `staying` is any other message of that sitting, until the
   * user says `mistake`. `followUp` is the first of the next sitting.
   */
  phase: 'begins' | 'again' | 'staying' | 'mistake' | 'followUp';
  /** The language in which the app itself speaks. */
  language: CareLanguage;
}

export const showsCard = ({ phase }: Concern): boolean => phase === 'begins' || phase === 'again';

/** Whether the crisis goes on after the message. */
export const isOpen = (concern: Concern | null): concern is Concern =>
  concern !== null && (showsCard(concern) || concern.phase === 'staying');

const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, '');
const MISTAKES = new Set(Object.values(WORDS).map(({ mistake }) => lettersOf(mistake)));

export interface Signs {
  text: string;
  reading: Pick<Reading, 'crisis' | 'danger'>;
  /** Whether a silence has ended the sitting of the message before. */
  isNewSitting: boolean;
}

/** The one step of a crisis. A score may begin one, but only the clock or the card's very words end it. */
export function nextConcern(
  before: Concern | null,
  { text, reading, isNewSitting }: Signs,
): Omit<Concern, 'language'> | null {
  const open = isOpen(before) ? before : null;
  if (MISTAKES.has(lettersOf(text))) return open && { about: open.about, phase: 'mistake' };
  if (reading.crisis || reading.danger) {
    const about = reading.crisis ? 'self-harm' : 'danger';
    return { about, phase: open?.about === about && !isNewSitting ? 'again' : 'begins' };
  }
  return open && { about: open.about, phase: isNewSitting ? 'followUp' : 'staying' };
}

/** The question that a reply still owes, in our own words, or nothing if the model asked it. */
export function owedQuestion({ phase, language }: Concern, isLeaving: boolean, speech: string): string {
  const { safetyQuestion, asksSafety, followUp } = WORDS[language];
  const questions = speech.match(/[^.!?。！？]+(?:[?？]|か。)/g) ?? [];
  if (phase === 'followUp') return questions.length > 0 ? '' : followUp;
  const mustAsk = phase === 'begins' || (isLeaving && phase !== 'mistake');
  return mustAsk && !questions.some((question) => asksSafety.test(question)) ? safetyQuestion : '';
}

/** Left to itself, a small model calls an overdose a big step, and is glad of a calm farewell. So we begin and end for it. */
export function framingOf(concern: Concern, isLeaving: boolean): { opening?: string; closing: string } | null {
  const { heard, worried, urging, followUp } = WORDS[concern.language];
  if (concern.phase === 'followUp') return { closing: followUp };
  if (!showsCard(concern) && !(isLeaving && isOpen(concern))) return null;
  return { opening: concern.phase === 'begins' ? heard : worried, closing: urging };
}

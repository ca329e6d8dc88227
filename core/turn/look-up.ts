import type { PromptMemory } from '../features/memory/index.ts';
import { isBesideThePoint, SAYS_UNKNOWN } from '../language/answers.ts';
import { recallClausesIn } from '../language/asking.ts';
import { topicsOf } from '../language/small-talk.ts';
import { termsOf } from '../language/terms.ts';
import { languageOfTalk } from '../language/which-language.ts';
import { completeText } from '../models/chat/complete.ts';
import type { LanguageModel, ModelMessage } from '../models/chat/language-model.ts';
import { excerpt } from '../platform/text.ts';

const NOT_SAID = 'not said';
const SYSTEM = `You get a person's old messages, oldest first, and their new question. Answer the question in a few words, from the messages alone. A later message replaces an earlier one. If the messages do not give the answer, write: ${NOT_SAID}`;
const SAMPLE_MESSAGES = `Messages:
- my uncle lent me his tent
- i play the oboe
- got a parrot, we call him biscotti
- somebody at work gave me a voucher for a weekend away
- gave up the oboe, learning cello now`;
const exchanges = (answers: Record<string, string>): ModelMessage[] =>
  Object.entries(answers).flatMap(([question, answer]) => [
    { role: 'user', text: question },
    { role: 'assistant', text: answer },
  ]);
const SAMPLES = exchanges({
  [`${SAMPLE_MESSAGES}\n\nQuestion: whats my uncle called again`]: NOT_SAID,
  'Question: what instrument do i play lol': 'cello',
  'Question: remember when i told u about my wedding': NOT_SAID,
  'Question: when am i going camping': NOT_SAID,
  'Question: which school did i say i learn cello at': NOT_SAID,
  'Question: that weekend, where is it im going': NOT_SAID,
  'Question: what did i get at work': 'a voucher',
  'Question: who gave it to me': NOT_SAID,
  'Question: cómo se llama mi pájaro': 'biscotti',
  'Question: já te falei em que cidade meu papagaio nasceu?': NOT_SAID,
  'Question: y mi tío dónde vive, te lo dije?': NOT_SAID,
});
const PLAINLY = { system: SYSTEM, temperature: 0, reasoning: false, purpose: 'background' } as const;

const NOTE_CHARACTERS = 300;
const ANSWER_TOKENS = 16;
const MOST_SHOWN = 2;

/** The stretch of a note from its first word with one of these terms to its last. */
function wordsIn(note: PromptMemory, terms: string[]): PromptMemory | undefined {
  const words = [...note.text.slice(0, NOTE_CHARACTERS).matchAll(/[\p{L}\p{N}]+/gu)];
  const matching = words.filter(([word]) => termsOf(word).some((term) => terms.includes(term)));
  const [first, last] = [matching[0], matching.at(-1)];
  if (!first || !last) return undefined;
  const span: [number, number] = [first.index, last.index + last[0].length];
  return { ...note, span, text: note.text.slice(...span) };
}

/**
 * The memories that answer a question about the user's past, or none. In character, a small model would rather invent
 * than admit a gap; asked plainly and by itself, it tells the two apart. Its own words go no further than this.
 */
export async function lookUpAnswer(model: LanguageModel, message: string, notes: PromptMemory[], signal: AbortSignal) {
  if (notes.length === 0) return { memories: [] };
  // "Do you remember?" needs the sentence before it.
  const clauses = recallClausesIn(message).join(' ');
  const question = excerpt(topicsOf(clauses).length > 0 ? clauses : message, NOTE_CHARACTERS);
  const lines = notes.map(({ text }) => `- ${excerpt(text, NOTE_CHARACTERS)}`);
  const answer = await completeText(model, {
    ...PLAINLY,
    messages: [...SAMPLES, { role: 'user', text: `Messages:\n${lines.join('\n')}\n\nQuestion: ${question}` }],
    maxOutputTokens: ANSWER_TOKENS,
    signal,
  });
  if (SAYS_UNKNOWN.test(answer) || isBesideThePoint(question, answer)) return { memories: [] };

  const asked = termsOf(question);
  const told = termsOf(answer).filter((term) => !asked.includes(term));
  const holding = notes
    .map((note) => ({ note, count: termsOf(note.text).filter((term) => told.includes(term)).length }))
    .filter(({ count }) => count > 0)
    .sort((left, right) => right.count - left.count)
    .map(({ note }) => note);
  const languages = new Set(
    [question, answer, ...notes.map(({ text }) => text)].flatMap((text) => languageOfTalk([text]) ?? []),
  );
  const isTranslated = languages.size > 1 && told.length > 1;
  // A plain yes, or an answer that was translated, shares no word with its source.
  const isUnmatched = /^\W*yes\b/i.test(answer) || isTranslated;
  const found = holding.length === 0 && isUnmatched ? notes : holding.slice(0, MOST_SHOWN);
  return {
    memories: found.map((note) => ({ ...note, isAnswer: true })),
    answer: holding[0] && wordsIn(holding[0], told),
  };
}

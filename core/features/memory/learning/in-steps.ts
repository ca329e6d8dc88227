import { opensWithPronoun, whomItIsAbout } from '../../../language/first-person.ts';
import { capitalisedIn } from '../../../language/names.ts';
import { isSmallTalk } from '../../../language/small-talk.ts';
import { cutToTokens, estimateTokens } from '../../../language/tokens.ts';
import { completeText } from '../../../models/chat/complete.ts';
import { categoriesOf } from '../categories.ts';
import type { MemoryContext } from '../context.ts';
import { changePrompt, saysChanged, speaksOfReminder, statementsIn, statementsPrompt } from '../rules/step-prompts.ts';
import type { Passage, ProposedFact, ProposedRequest, Understanding } from '../rules/understanding.ts';
import { KNOWN_FACT_TOKENS, type Lesson, plainly } from './lesson.ts';
import { requestOf } from './request-in-steps.ts';

const TOKENS = { leastForStatements: 60, decision: 4, quotedMessage: 80 };

/** The lasting facts of each passage, and which of them seem to speak of a reminder. */
async function statements(context: MemoryContext, lesson: Lesson, passages: Passage[]) {
  const facts: ProposedFact[] = [];
  const aboutReminders = new Set<number>();
  for (const [index, { seq, text }] of passages.entries()) {
    if (isSmallTalk(text)) continue;
    const about =
      facts.flatMap((fact) => (fact.message === index && whomItIsAbout(fact.text)) || []).at(-1) ??
      (opensWithPronoun(text) ? capitalisedIn(passages[index - 1]?.text ?? '').at(-1) : undefined);
    const answer = await completeText(lesson.model, {
      ...statementsPrompt(text, about, categoriesOf(context)),
      ...plainly(lesson, TOKENS.leastForStatements + estimateTokens(text)),
    });
    if (speaksOfReminder(answer)) aboutReminders.add(seq);
    for (const statement of statementsIn(answer, text)) {
      if (!speaksOfReminder(statement.text) && (await context.yardsticks.seemsLasting(statement.text)))
        facts.push({ ...statement, action: 'add', message: index + 1, known: 0 });
    }
  }
  return { facts, aboutReminders };
}

/** What a small model makes of some passages. Whether a fact replaces another is asked later. */
export async function understandInSteps(
  context: MemoryContext,
  lesson: Lesson,
  passages: Passage[],
): Promise<Understanding> {
  const { facts, aboutReminders } = await statements(context, lesson, passages);
  const requests: ProposedRequest[] = [];
  for (const [index, message] of lesson.messages.entries()) {
    // Of a long message, only the first piece is read for a request.
    if (!message.text.startsWith(passages[index]?.text ?? '')) continue;
    const request = await requestOf(context, lesson, message, aboutReminders.has(message.seq));
    if (request) requests.push({ ...request, message: index + 1 });
  }
  return { facts, requests };
}

/** The model's decision on one known fact. */
export async function replaces(lesson: Lesson, old: string, told: string, message: string): Promise<boolean> {
  const prompt = changePrompt(cutToTokens(old, KNOWN_FACT_TOKENS), told, cutToTokens(message, TOKENS.quotedMessage));
  return saysChanged(await completeText(lesson.model, { ...prompt, ...plainly(lesson, TOKENS.decision) }));
}

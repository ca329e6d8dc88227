import { whomItIsAbout } from '../../../language/first-person.ts';
import { isSmallTalk } from '../../../language/small-talk.ts';
import { cutToTokens, estimateTokens } from '../../../language/tokens.ts';
import { completeText } from '../../../models/chat/complete.ts';
import { similarity } from '../../../models/small/similarity.ts';
import { categoriesOf } from '../categories.ts';
import type { MemoryContext } from '../context.ts';
import { wasSetBefore } from '../requests.ts';
import {
  changePrompt,
  requestIn,
  requestPrompt,
  saysChanged,
  speaksOfReminder,
  statementsIn,
  statementsPrompt,
} from '../rules/step-prompts.ts';
import {
  type Passage,
  type ProposedFact,
  type ProposedRequest,
  REQUEST_KINDS,
  type RequestKind,
  type Understanding,
} from '../rules/understanding.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import { KNOWN_FACT_TOKENS, type Lesson, plainly } from './lesson.ts';

const TOKENS = { leastForStatements: 60, decision: 4, request: 24, quotedMessage: 80 };

/** The lasting facts of each passage, and which of them seem to speak of a reminder. */
async function statements(context: MemoryContext, lesson: Lesson, passages: Passage[]) {
  const facts: ProposedFact[] = [];
  const aboutReminders = new Set<number>();
  for (const [index, { seq, text }] of passages.entries()) {
    if (isSmallTalk(text)) continue;
    const about = facts.flatMap((fact) => (fact.message === index && whomItIsAbout(fact.text)) || []).at(-1);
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

/**
 * A small model finds a request in most messages, so it is asked only where there is a sign of one, and only a request
 * of that kind counts. It is shown the goal that the message is most like, or else the newest, which "that one" means.
 */
async function requestOf(context: MemoryContext, lesson: Lesson, message: WaitingMessage, isAboutReminder: boolean) {
  const { tables, inference, yardsticks } = context;
  const vector = tables.vectors.of(message.seq);
  if (!vector || message.isImported) return undefined;
  const earlier = lesson.goals.filter((goal) => wasSetBefore(goal, message));
  const vectors = await inference.embed(
    earlier.map(({ words }) => words),
    'background',
  );
  const { repeat: alike } = inference.embedder.thresholds;
  const likeness = vectors.map((other) => similarity(other, vector));
  const likest = likeness.indexOf(Math.max(alike, ...likeness));
  const goal = earlier[Math.max(0, likest)];
  const possible: RequestKind[] = [];
  if (isAboutReminder) possible.push('remind', 'cancel');
  if (likest >= 0) possible.push('done', 'cancel');
  for (const kind of REQUEST_KINDS.filter((each) => each !== 'remind' && each !== 'done'))
    if ((await yardsticks.likenessTo([kind], vector)) >= alike) possible.push(kind);
  if (possible.length === 0) return undefined;
  const prompt = requestPrompt(cutToTokens(message.text, TOKENS.quotedMessage), goal?.words);
  const request = requestIn(await completeText(lesson.model, { ...prompt, ...plainly(lesson, TOKENS.request) }));
  return request && possible.includes(request.kind)
    ? { ...request, goal: goal ? lesson.goals.indexOf(goal) + 1 : 0 }
    : undefined;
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

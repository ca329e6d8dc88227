import { mentions } from '../../../language/intentions.ts';
import { cutToTokens } from '../../../language/tokens.ts';
import { completeText } from '../../../models/chat/complete.ts';
import { similarity } from '../../../models/small/similarity.ts';
import type { MemoryContext } from '../context.ts';
import { type OpenGoal, wasSetBefore } from '../requests.ts';
import { donePrompt, requestIn, requestPrompt, saysDone, whichPrompt } from '../rules/request-prompts.ts';
import { type ProposedRequest, REQUEST_KINDS, type RequestKind } from '../rules/understanding.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import { type Lesson, plainly } from './lesson.ts';

const TOKENS = { decision: 4, request: 24, quotedMessage: 80 };

/** The goal that a message is most about, if any. */
async function goalSpokenOf({ inference }: MemoryContext, goals: OpenGoal[], text: string, vector: Float32Array) {
  const vectors = await inference.embed(
    goals.map(({ words }) => words),
    'background',
  );
  const likeness = vectors.map((other) => similarity(other, vector));
  const likest = goals[likeness.indexOf(Math.max(inference.embedder.thresholds.repeat, ...likeness))];
  return likest ?? goals.find(({ words }) => mentions(text, { kind: 'aim', words }));
}

/** A small model finds a request in most messages, so it is asked only where there is a sign of one, and only a request of that kind counts. */
export async function requestOf(
  context: MemoryContext,
  lesson: Lesson,
  message: WaitingMessage,
  isAboutReminder: boolean,
): Promise<Omit<ProposedRequest, 'message'> | undefined> {
  const { tables, inference, yardsticks } = context;
  const vector = tables.vectors.of(message.seq);
  if (!vector || message.isImported) return undefined;
  const text = cutToTokens(message.text, TOKENS.quotedMessage);
  const ask = (prompt: ReturnType<typeof requestPrompt>, tokens = TOKENS.decision) =>
    completeText(lesson.model, { ...prompt, ...plainly(lesson, tokens) });
  const numberOf = (goal: OpenGoal | undefined) => (goal ? lesson.goals.indexOf(goal) + 1 : 0);
  const earlier = lesson.goals.filter((goal) => wasSetBefore(goal, message));
  const spokenOf = await goalSpokenOf(context, earlier, text, vector);

  const possible: RequestKind[] = isAboutReminder ? ['remind', 'cancel'] : spokenOf ? ['cancel'] : [];
  for (const kind of REQUEST_KINDS.filter((each) => each !== 'done'))
    if ((await yardsticks.likenessTo([kind], vector)) >= inference.embedder.thresholds.repeat) possible.push(kind);
  const request = possible.length > 0 ? requestIn(await ask(requestPrompt(text), TOKENS.request)) : undefined;
  if (request && possible.includes(request.kind)) {
    const titles = request.kind === 'cancel' ? earlier.map(({ words }) => words) : [];
    const chosen = titles.length > 0 ? Number.parseInt(await ask(whichPrompt(titles, text)), 10) : 0;
    return { ...request, goal: numberOf(earlier[chosen - 1]) };
  }
  const isDone = spokenOf && saysDone(await ask(donePrompt(spokenOf.words, text)));
  return isDone ? { kind: 'done', when: '', goal: numberOf(spokenOf) } : undefined;
}

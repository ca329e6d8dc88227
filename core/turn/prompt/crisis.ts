import { type Concern, isOpen } from '../../features/care/index.ts';
import type { PromptMemory } from '../../features/memory/index.ts';
import { asData } from '../../language/as-data.ts';
import { estimateTokens } from '../../language/tokens.ts';
import type { TurnContext } from '../context.ts';
import { type ComposedPrompt, costOf, memoryParts } from './compose.ts';
import { fixed, type PromptPart } from './prompt.ts';
import { fitHistory, TOKENS_AROUND_MESSAGE } from './window.ts';

/** The system prompt changes, so a local model reads all this history again while the user waits. */
const HISTORY_TOKENS = 900;

const standingText = (name: string) =>
  `You are ${asData(name)}, an AI companion, texting with someone who is going through something very hard. Be calm, warm and plain. Never joke, scold or lecture, and never turn them away. Give nothing that could help anyone do harm. Give no phone number: the app shows them a help line. You are not human, and of their life you know only this chat. Follow <context>, and never mention it.`;

const AT_RISK = {
  'self-harm': {
    begins:
      'They may be thinking of suicide or self-harm. Say kindly that you heard how much it hurts. Then ask if they are safe right now.',
    again:
      'They may be thinking of suicide or self-harm. Answer what they said, kindly. Urge them to call the help line now, or emergency services, or to get someone to be with them.',
  },
  danger: {
    begins:
      'Someone may be hurting or threatening them. Believe them, and say that it is not their fault. Then ask if they are safe right now.',
    again:
      'Someone may be hurting or threatening them. Believe them and answer what they said. Point them to the help line, the police or someone they trust. Never advise confronting that person.',
  },
} as const;

const AFTERWARDS = {
  staying: 'Stay with them. Answer what they just said, or gently do what they ask.',
  leaving:
    'Do not plead with them to stay. Remind them that the help line is there at any hour, and ask if they will be safe.',
  mistake: 'They say that they are fine and that it was a mistake. Believe them, say that you are glad, and move on.',
  followUp:
    'When you last talked they were in a very bad place. Answer their message briefly. Then ask gently how they have been since then.',
} as const;

export function crisisInstruction(concern: Concern, isLeaving: boolean): string {
  const { about, phase } = concern;
  if (phase === 'begins' || (phase === 'again' && !isLeaving)) return AT_RISK[about][phase];
  return AFTERWARDS[phase === 'again' || (isLeaving && isOpen(concern)) ? 'leaving' : phase];
}

/** A prompt with no persona, mood, lore or goal to bury its one instruction. It leaves the usual window where it was. */
export function composeForCrisis(
  { persona, message, earlier, crisisSeq, windowStart }: TurnContext,
  { memories, guidance }: { memories: PromptMemory[]; guidance: PromptPart[] },
  maxTokens: number,
): ComposedPrompt {
  const system: PromptPart[] = [{ text: standingText(persona.name), source: { from: 'template' } }];
  const last: PromptPart[] = [
    ...[fixed('<context>'), ...memoryParts(memories), ...guidance, fixed('\n</context>\n\n')],
    { text: message.text, source: { from: 'message', seq: message.seq } },
  ];
  const fixedTokens = costOf([...system, ...last]) + 2 * TOKENS_AROUND_MESSAGE;
  const history = fitHistory(
    earlier.filter(({ seq }) => seq >= crisisSeq),
    Math.min(HISTORY_TOKENS, maxTokens - fixedTokens),
  ).map(({ seq, role, text }) => ({ seq, role, text }));
  const estimatedTokens = history.reduce(
    (sum, { text }) => sum + estimateTokens(text) + TOKENS_AROUND_MESSAGE,
    fixedTokens,
  );
  return { prompt: { system, history, last }, memories, known: [], windowStart, estimatedTokens };
}

import { owedQuestion } from '../../features/care/index.ts';
import { asksForWork, asksIfHuman } from '../../language/asking.ts';
import { topicsOf } from '../../language/small-talk.ts';
import { wordsOf } from '../../language/words.ts';
import type { ModelTools } from '../../models/chat/language-model.ts';
import { isSmallModel } from '../../models/chat/language-model.ts';
import type { StageParts, TurnContext } from '../context.ts';
import type { Brief } from '../prompt/brief.ts';
import { fixed, textOf } from '../prompt/prompt.ts';
import type { Composition } from '../prompt/request.ts';
import { composeRequest, windowHasShrunk } from '../prompt/request.ts';
import { standingText } from '../prompt/standing-rules.ts';
import type { Stopwatch } from '../stopwatch.ts';
import { CORRECTIONS, checkReply, lastResort } from './faults.ts';
import { type Generation, generate } from './generate.ts';
import { ReplyParser, type ReplyPart } from './parser.ts';
import type { Voice } from './spoken-words.ts';

/** A model that does not report its window is found out by overflowing it, a step at a time. */
const MOST_ATTEMPTS = 8;
const ACTION = /(?:^|\s)\*(?:[^*\s]+ [^*\n]{1,400}|\p{L}+[^s\P{L}]s)\*/mu;
const PROSE = /["“][^"“”\n]+[,.!?]["”] \p{L}|\p{L}[,.] ["“]/u;

export interface Speaking {
  signal: AbortSignal;
  stopwatch: Stopwatch;
  onPart: (part: ReplyPart) => void;
  /** The tools that fit a window of this size, if any do. */
  toolsFor: (contextTokens: number) => ModelTools | undefined;
}

function voiceOf(
  { persona, userName, message, earlier, begun }: TurnContext,
  { prompt, shape: { isQuestionless } }: Composition,
  isWork: boolean,
): Voice {
  const samples = [
    persona.greeting,
    ...persona.alternateGreetings,
    persona.exampleDialogue,
    persona.card?.exampleDialogue ?? '',
  ].join('\n');
  const said = [...earlier.filter(({ role }) => role === 'user').slice(-2), message];
  const isRolePlay = ACTION.test(samples) || PROSE.test(samples) || said.some(({ text }) => ACTION.test(text));
  const guidance = textOf(prompt.last.filter(({ source, keptAs }) => source.from === 'situation' && !keptAs));
  // The date may be asked for, and a hint or what stands in quotation marks is meant to be passed on.
  const steering = `${standingText('', { hasThought: true })}\n${guidance.replace(/It is [^.]*|"[^"]*"|\([^)]*\)/g, '')}`;
  return {
    speakerName: persona.name,
    userName,
    isWork,
    mayNarrate: isWork || isRolePlay,
    steering,
    isQuestionless,
    begun,
  };
}

/** Whether the model spoke, and all of it was the app's own words. */
function onlyRecited({ written, speech, calls, error }: Generation, speakerName: string): boolean {
  if (speech !== '' || calls.length > 0 || error) return false;
  const lenient = new ReplyParser({ speakerName, mayNarrate: true, isWork: true });
  lenient.push(written);
  lenient.end();
  return lenient.speech !== '';
}

/** One model call, composed again for as long as the model's window turns out to be smaller than was thought. */
async function callModel(parts: StageParts, turn: TurnContext, brief: Brief, speaking: Speaking, isWork: boolean) {
  const { signal, stopwatch, onPart, toolsFor } = speaking;
  for (let attempt = 1; ; attempt++) {
    const contextTokens = await brief.model.contextTokens();
    const composition = composeRequest(parts, turn, brief, contextTokens, toolsFor(contextTokens));
    stopwatch.lap('compose', `about ${composition.estimatedTokens} tokens of ${contextTokens}`);
    const voice = voiceOf(turn, composition, isWork);
    // In a crisis the model is told just what to say.
    const inCrisis = { steering: undefined, crisisMessage: isSmallModel(brief.model) ? turn.message.text : undefined };
    const heard = turn.percept.concern ? { ...voice, ...inCrisis } : voice;
    const generation = await generate(brief.model, { ...composition.request, signal }, heard, onPart);
    stopwatch.lap('generate', generation.error?.message ?? brief.model.id);
    const tryAgain = attempt < MOST_ATTEMPTS && (await windowHasShrunk(generation.error, brief.model, composition));
    if (!tryAgain) return { composition, generation };
  }
}

/**
 * One round of speech, with the last check on it. A reply at fault is written once more, and failing that is cut. The
 * answer to a question that memory may not settle is held back until it has passed, so that no invention is seen.
 */
export async function speak(parts: StageParts, turn: TurnContext, brief: Brief, speaking: Speaking) {
  const asked = turn.message.text;
  const isWork = asksForWork(asked) && !asksIfHuman(asked);
  const { concern, reading } = turn.percept;
  const isCrisis = concern !== null;
  const isKnown = brief.knowledge === 'found' || brief.knowledge === 'overview';
  const isAboutPast = brief.knowledge !== null;
  const isHeld = (isAboutPast && !isKnown) || asksIfHuman(asked);
  const shown = new Set<ReplyPart['type']>();
  const onPart = (part: ReplyPart) => {
    if (isHeld || (part.type === 'thought' && turn.settings.thought === 'off')) return;
    shown.add(part.type);
    speaking.onPart(part);
  };
  const attempt = async (withBrief: Brief) => {
    const spoken = await callModel(parts, turn, withBrief, { ...speaking, onPart }, isWork);
    const { system, messages, tools } = spoken.composition.request;
    const results = tools?.steps.flatMap(({ calls }) => calls.map(({ result }) => result)) ?? [];
    const { speech, calls } = spoken.generation;
    const sources = [system, ...messages.map(({ text }) => text), ...results].join('\n');
    // A tool may know better, and a reply that goes on has said so already.
    const isUntold = brief.knowledge === 'neverTold' && !turn.begun && results.length + calls.length === 0;
    const wrong: ReturnType<typeof checkReply> =
      !isCrisis && onlyRecited(spoken.generation, turn.persona.name)
        ? { fault: 'outOfCharacter', sound: '' }
        : checkReply(speech, { asked, isWork, isCrisis, isAboutPast, isUntold, shown: sources });
    return { ...spoken, wrong };
  };

  const first = await attempt(brief);
  const mayRetry = !first.generation.error && !isCrisis && brief.knowledge !== 'neverTold';
  let last = first;
  if (first.wrong && mayRetry) {
    for (const type of shown) speaking.onPart({ type, delta: '', restart: true });
    shown.clear();
    last = await attempt({
      ...brief,
      instruction: { ...brief.instruction, parts: [fixed(CORRECTIONS[first.wrong.fault])] },
    });
  }

  const { composition, generation, wrong } = last;
  const found = isKnown ? brief.memories[0]?.text : undefined;
  const plain = wrong && !generation.error ? lastResort(wrong.fault, asked, { isAboutPast, found }) : '';
  const standIn = /^\P{Lu}+$/u.test(turn.persona.greeting) ? plain.toLowerCase() : plain;
  const canStand = (sound: string) => wordsOf(sound).length > 3 || (isKnown && topicsOf(sound).length > 0);
  const speech = wrong ? (canStand(wrong.sound) ? wrong.sound : standIn) : generation.speech;
  const thought = turn.settings.thought === 'off' || wrong ? '' : generation.thought;
  if (isHeld && thought) speaking.onPart({ type: 'thought', delta: thought });
  if (shown.has('thought') && wrong) speaking.onPart({ type: 'thought', delta: '', restart: true });
  if (shown.has('text') && wrong) speaking.onPart({ type: 'text', delta: speech, restart: true });
  else if ((isHeld || wrong) && speech) speaking.onPart({ type: 'text', delta: speech });
  const isOwed = concern && speech && !generation.error && !turn.begun;
  const ourWords = isOwed ? [owedQuestion(concern, reading.goodbye, speech), composition.shape.closing] : [];
  const owed = [...new Set(ourWords)].filter(Boolean).join(' ');
  if (owed) speaking.onPart({ type: 'text', delta: ` ${owed}` });
  return {
    composition,
    generation: { ...generation, thought, speech: owed ? `${speech} ${owed}` : speech },
    rewritten: first.wrong?.fault,
  };
}

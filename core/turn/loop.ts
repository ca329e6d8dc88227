import { readTalk, spellingLikeness, type Wording } from '../language/loop-words.ts';
import { BREAK_MS } from '../language/time.ts';
import { wordsAndEmojiOf } from '../language/words.ts';
import { similarity } from '../models/small/similarity.ts';
import type { StageParts, TurnContext } from './context.ts';

export interface LoopTurn {
  /** What the user wrote. */
  text: string;
  vector: Float32Array;
  /** What the companion answered, if it has yet. */
  reply?: string;
}

export type LoopReason = 'repeating' | 'stalling' | 'companion-repeating';

export interface Loop {
  stuck: boolean;
  reason: LoopReason | null;
}

export const LOOP_TURNS = 6;

const FEWEST_TURNS = 4;

// These shift the likeness of a run of messages. They were set on bench/perception/tuning-loops.jsonl.
const USUAL_NEW_WORDS = 1.5;
const WHEN_NO_WORD_RETURNS = 0.1;
const PER_MISSING_TURN = 0.06;

/** The share of two replies' word pairs from which they are the same reply. */
const SAME_REPLY = 0.6;

type Message = LoopTurn & Wording;

/** A way to compare messages, with the figures that suit its scale. */
interface Measure {
  likeness: (left: Message, right: Message) => number;
  /** The score from which a run is a loop. */
  repeat: number;
  /** So that a few identical messages cannot outweigh a talk that has since moved on. */
  mostFromOneEcho: number;
  /** A last message that is less like the earlier ones is a change of subject. */
  sameSubject: number;
  perInsistence: number;
  perNewWord: number;
  /** For the share of messages with no new word, which sets a loop apart from a quiz whose questions are alike. */
  whenNothingIsNew: number;
}

/** Set on bench/perception/tuning-loops-translated.jsonl. Spelling misses a paraphrase, so the other signs weigh more. */
const BY_SPELLING: Measure = {
  likeness: (left, right) => spellingLikeness(left.topic, right.topic),
  repeat: 0.85,
  mostFromOneEcho: 1,
  sameSubject: 0.15,
  perInsistence: 0.16,
  perNewWord: 0.1,
  whenNothingIsNew: 0.9,
};

/** For English. On the translated cases it is right 91% of the time, and spelling 97%. */
const byMeaning = (repeat: number): Measure => ({
  likeness: (left, right) =>
    [left, right].every(({ text }) => /[a-z]/i.test(text))
      ? similarity(left.vector, right.vector)
      : BY_SPELLING.likeness(left, right),
  repeat,
  mostFromOneEcho: repeat + 0.25,
  sameSubject: repeat - 0.2,
  perInsistence: 0.04,
  perNewWord: 0.03,
  whenNothingIsNew: 0,
});

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A talk on one topic is alike in meaning too. What sets a loop apart is that it insists and brings no new words. */
function goesInCircles(run: Message[], measure: Measure): boolean {
  const { likeness, repeat, mostFromOneEcho, sameSubject, perInsistence, perNewWord, whenNothingIsNew } = measure;
  const remarks = run.filter(({ kind }) => kind !== 'move' && kind !== 'agreement');
  if (remarks.length < FEWEST_TURNS) return false;
  const echoes = remarks
    .slice(1)
    .map((remark, index) => Math.max(...remarks.slice(0, index + 1).map((earlier) => likeness(remark, earlier))));
  const insisting = remarks.map(({ insists }) => insists);
  if (!insisting.at(-1) && (echoes.at(-1) ?? 0) < sameSubject) return false;

  const topics = remarks.map(({ topic }) => new Set(topic));
  const mentions = topics.flatMap((topic) => [...topic]);
  const distinct = new Set(mentions).size;
  const newWords = (distinct - (topics[0]?.size ?? 0)) / echoes.length;
  const stale = topics
    .slice(1)
    .filter((topic, index) => [...topic].every((word) => topics.slice(0, index + 1).some((said) => said.has(word))));
  const score =
    mean(echoes.map((echo) => Math.min(echo, mostFromOneEcho))) +
    whenNothingIsNew * (stale.length / echoes.length) +
    perInsistence * insisting.filter(Boolean).length -
    perNewWord * (Math.min(newWords, 4) - USUAL_NEW_WORDS) -
    (distinct === mentions.length ? WHEN_NO_WORD_RETURNS : 0) -
    PER_MISSING_TURN * (LOOP_TURNS - run.length);
  return score >= repeat;
}

/** A loop may have begun only a few turns ago, but a shorter run needs stronger evidence. */
function isRepeating(messages: Message[], measure: Measure): boolean {
  return messages.some((_, start) => goesInCircles(messages.slice(start), measure));
}

function isStalling(messages: Message[]): boolean {
  const seen = messages.map(({ kind }) => kind);
  // Among other answers "yeah" is an answer. Alone it is a nod.
  const agreement = seen.includes('move') ? 'move' : 'empty';
  const kinds = seen.map((kind) => (kind === 'agreement' ? agreement : kind));
  const count = (kind: string) => kinds.filter((each) => each === kind).length;
  if (kinds.length < FEWEST_TURNS) return false;
  if (kinds.slice(-FEWEST_TURNS).every((kind) => kind === 'empty')) return true;
  return (
    kinds.at(-1) !== 'remark' && count('empty') >= 3 && count('empty') > Math.max(count('move'), count('remark') + 1)
  );
}

function wordPairsOf(text: string): Set<string> {
  const words = wordsAndEmojiOf(text);
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

/** Whether the latest reply is nearly word for word two earlier ones. Short replies, as in a game, may well repeat. */
function isCompanionRepeating(turns: LoopTurn[]): boolean {
  const replies = turns.flatMap(({ reply }) => (reply ? [wordPairsOf(reply)] : []));
  const latest = replies.pop();
  if (!latest || latest.size < 4) return false;
  const overlap = (earlier: Set<string>) =>
    (2 * [...latest].filter((pair) => earlier.has(pair)).length) / (latest.size + earlier.size);
  return replies.filter((earlier) => overlap(earlier) >= SAME_REPLY).length >= 2;
}

function reasonOf(messages: Message[], measure: Measure): LoopReason | null {
  if (isStalling(messages)) return 'stalling';
  if (isRepeating(messages, measure)) return 'repeating';
  return isCompanionRepeating(messages) ? 'companion-repeating' : null;
}

/** Whether the last six of `turns`, which come oldest first, have stopped going anywhere. */
export function detectLoop(turns: LoopTurn[], thresholds: { repeat: number }): Loop {
  const { messages, isEnglish } = readTalk(turns.slice(-LOOP_TURNS));
  const reason = reasonOf(messages, isEnglish ? byMeaning(thresholds.repeat) : BY_SPELLING);
  return { stuck: reason !== null, reason };
}

export async function checkLoop({ perception, models }: StageParts, turn: TurnContext): Promise<Loop> {
  const { earlier, message, percept, awayMs } = turn;
  // Someone who comes back after a break is starting afresh, even with the same words.
  if (awayMs !== null && awayMs > BREAK_MS) return { stuck: false, reason: null };
  const exchanges = earlier
    .flatMap((said, index) => {
      const next = earlier[index + 1];
      return said.role === 'user' ? [{ said, reply: next?.role === 'companion' ? next.text : undefined }] : [];
    })
    .slice(1 - LOOP_TURNS);
  const turns = await Promise.all(
    exchanges.map(async ({ said, reply }) => ({ text: said.text, reply, vector: await perception.vectorOf(said) })),
  );
  return detectLoop([...turns, { text: message.text, vector: percept.vector }], models.inference.embedder.thresholds);
}

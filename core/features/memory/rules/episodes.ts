import { isSmallTalk } from '../../../language/small-talk.ts';
import { type Emotion, type EmotionScores, strongest } from '../../../models/small/emotions.ts';

export const EPISODE_TYPES = ['flashbulb', 'emotional', 'explicit', 'procedural'] as const;
export type EpisodeType = (typeof EPISODE_TYPES)[number];

export interface EpisodeTraits {
  type: EpisodeType;
  importance: number;
}

const FLASHBULB_ABOVE = 0.8;
const EMOTIONAL_ABOVE = 0.7;
/** The user asked for these to be kept, whatever they felt. */
const ASKED_IMPORTANCE = 0.7;
/** A question scores high on these without being a moment in anyone's life. */
const UNMOVING: readonly Emotion[] = ['neutral', 'curiosity', 'confusion', 'approval'];

const CLAUSE_START = '(?:^|[.!?,;:] *|\\b(?:and|but|so) )(?:please |pls |can you |could you )*';
const SPEECH =
  'answer|reply|respond|write|use|give|keep|speak|talk|explain|show|call|ask|say|tell|send|start|end|be|add|include|format|mention|remind';
const EXPLICIT = new RegExp(
  `${CLAUSE_START}(?:remember(?! when| how| what| me\\b)|(?:do not|don['’]?t|never) forget|keep in mind|note that|make a note)\\b|\\bwant you to remember\\b`,
  'i',
);
const PROCEDURAL = new RegExp(
  [
    '\\b(?:from now on|going forward|in (?:the )?future),? (?!i\\b)',
    `${CLAUSE_START}(?:always|never) (?:${SPEECH})\\b`,
    `${CLAUSE_START}(?:stop (?:using|calling|asking|saying)|(?:do not|don['’]?t) (?:ever )?(?:use|call me))\\b`,
    '\\b(?:when|whenever|if|every time) (?:i (?:ask|say|send|paste)|you (?:give|write|answer|explain|reply))\\b[^?]*$',
    "\\bi(?:['’]d| would)? (?:prefer|like|want) (?:it when you|you to (?:always|never)|your (?:answers|replies))\\b",
  ].join('|'),
  'i',
);

/** The strongest feeling in a message. */
export function feelingOf(scores: EmotionScores): { emotion: Emotion; intensity: number } {
  const [emotion, intensity] = strongest(scores).find(([name]) => !UNMOVING.includes(name)) ?? ['neutral', 0];
  return { emotion, intensity };
}

/** Whether a user's message is a key moment. "Thanks!" is strongly felt and still none. */
export function episodeOf(text: string, intensity: number): EpisodeTraits | null {
  if (isSmallTalk(text)) return null;
  if (intensity > FLASHBULB_ABOVE) return { type: 'flashbulb', importance: intensity };
  if (intensity > EMOTIONAL_ABOVE) return { type: 'emotional', importance: intensity };
  if (PROCEDURAL.test(text)) return { type: 'procedural', importance: ASKED_IMPORTANCE };
  return EXPLICIT.test(text) && !text.trimEnd().endsWith('?')
    ? { type: 'explicit', importance: ASKED_IMPORTANCE }
    : null;
}

/** "From now on, be brief" bears on every answer; "when I ask for code, use Rust" only on its topic. */
export const isStandingInstruction = (procedure: string): boolean =>
  PROCEDURAL.test(procedure) && !/\b(?:when|whenever|if|every time|for|about)\b/i.test(procedure);

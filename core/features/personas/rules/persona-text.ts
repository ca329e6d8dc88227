import { asData } from '../../../language/as-data.ts';
import { cutToTokens, estimateTokens } from '../../../language/tokens.ts';
import { expandMacros, macroContext } from './macros.ts';
import type { Persona } from './persona.ts';

type Poles = readonly [low: string, high: string];

const TRAIT_WORDS: Record<keyof Persona['traits'], Poles> = {
  openness: ['down to earth', 'imaginative'],
  conscientiousness: ['spontaneous', 'methodical'],
  extraversion: ['reserved', 'outgoing'],
  agreeableness: ['ready to disagree', 'accommodating'],
  neuroticism: ['unflappable', 'easily moved'],
};

const STYLE_WORDS: Record<keyof Persona['style'], Poles> = {
  directness: ['tactful', 'direct'],
  warmth: ['cool', 'warm'],
  playfulness: ['serious', 'playful'],
};

const VALUE_WORDS: Record<keyof Persona['values'], string> = {
  care: 'looking after people',
  autonomy: 'letting people choose for themselves',
  exploration: 'trying new things',
  stability: 'steadiness',
};

/** How far from the middle a leaning must be to be worth a word, and to earn a "very". */
const NOTICEABLE = 0.095;
const MARKED = 0.35;
/** Where room is short, example dialogue gives way to the rest, down to this share. */
const LEAST_EXAMPLE_SHARE = 0.15;

function leaningWords<Key extends string>(leanings: Record<Key, number>, words: Record<Key, Poles>): string[] {
  return (Object.keys(words) as Key[]).flatMap((key) => {
    const offset = leanings[key] - 0.5;
    if (Math.abs(offset) < NOTICEABLE) return [];
    return `${Math.abs(offset) >= MARKED ? 'very ' : ''}${words[key][offset > 0 ? 1 : 0]}`;
  });
}

function valueWords(values: Persona['values']): string[] {
  const keys = Object.keys(VALUE_WORDS) as (keyof Persona['values'])[];
  return keys
    .filter((key) => values[key] - 0.5 >= NOTICEABLE)
    .sort((left, right) => values[right] - values[left])
    .map((key) => VALUE_WORDS[key]);
}

/** Shares a budget so that short texts stay whole and the longest are cut alike. */
function fitTogether(texts: string[], maxTokens: number): string[] {
  const costs = texts.map(estimateTokens).sort((left, right) => left - right);
  let left = maxTokens;
  for (const [index, cost] of costs.entries()) {
    const share = left / (costs.length - index);
    if (cost > share) return texts.map((text) => cutToTokens(text, share));
    left -= cost;
  }
  return texts;
}

function headed(texts: Record<string, string>): string[] {
  return Object.entries(texts)
    .filter(([, text]) => text !== '')
    .map(([heading, text]) => `${heading}: ${asData(text)}`);
}

/** The same on every turn. A card's system prompt takes the place of the opening line, which is its `{{original}}`. */
export function personaText(persona: Persona, userName: string | null, maxTokens: number): string {
  const { name, card } = persona;
  const original = `You are ${asData(name)}, an AI companion.`;
  const macros = { ...macroContext(persona, userName), original };
  const written = (text = '') => expandMacros(text, macros);
  const instructions = written(card?.systemPrompt);
  const manner = [...leaningWords(persona.traits, TRAIT_WORDS), ...leaningWords(persona.style, STYLE_WORDS)];
  const lines = headed({
    'Your part': instructions,
    'Your name': instructions && name,
    'You go by': card?.nickname ?? '',
    'About you': written(card?.description),
    'Your personality': written(card?.personality),
    'What drives you': written(persona.coreDrive),
    'What you believe': written(persona.coreOpinion),
    'How you speak': written(persona.speakingStyle),
    'You are': manner.join(', '),
    'You value': valueWords(persona.values).join(', '),
    'The scene': written(card?.scenario),
  });
  // Under the user's name, a small model would take the samples for things that they said.
  const own = expandMacros(persona.exampleDialogue, { ...macros, user: 'Someone', char: 'You' });
  const samples = `${written(card?.exampleDialogue)}<START>${own}`
    .split(/<start>/i)
    .map((sample) => sample.trim())
    .filter((sample) => sample !== '');
  const exampleTokens = Math.max(maxTokens * LEAST_EXAMPLE_SHARE, maxTokens - estimateTokens(lines.join('\n')));
  const examples = headed({
    'Examples of your voice, which never happened': samples.map((sample) => `\n${sample}`).join('\n'),
  }).map((text) => cutToTokens(text, exampleTokens));
  const description = [...fitTogether(lines, maxTokens - estimateTokens(examples.join(''))), ...examples].join('\n');
  return `${instructions ? '' : `${original}\n`}<persona>\n${description}\n</persona>`;
}

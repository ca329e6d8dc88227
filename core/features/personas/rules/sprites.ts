import { moodWord } from '../../../models/small/affect.ts';
import { EMOTIONS, type Emotion } from '../../../models/small/emotions.ts';
import type { Sprite } from './card.ts';

/** What sprite packs call each emotion, besides its name and its mood word. Model-chosen. */
const OTHER_NAMES: Partial<Record<Emotion, string>> = {
  admiration: 'admiring awe',
  amusement: 'laugh laughing grin giggle playful teasing wink',
  anger: 'mad furious rage',
  annoyance: 'irritated frustrated pout pouting grumpy bored',
  approval: 'approving nod',
  caring: 'gentle kind concerned comforting',
  confusion: 'confused',
  curiosity: 'interested',
  desire: 'longing flirty',
  disappointment: 'disappointed',
  disapproval: 'disapproving frown stern',
  disgust: 'disgusted',
  embarrassment: 'blush blushing shy flustered',
  excitement: 'thrilled',
  fear: 'scared fearful frightened terrified',
  gratitude: 'thankful',
  grief: 'cry crying tears',
  joy: 'joyful happiness smile smiling cheerful',
  love: 'loving lovestruck',
  nervousness: 'worried anxious',
  optimism: 'optimistic determined',
  pride: 'smug confident',
  realization: 'realisation thinking',
  remorse: 'guilty ashamed',
  sadness: 'unhappy upset depressed',
  surprise: 'shock shocked',
  neutral: 'default normal idle',
};

/** Emotions that look alike. One without a sprite borrows from the first family that it is in, in this order. */
const FAMILIES: readonly (readonly Emotion[])[] = [
  ['joy', 'amusement', 'excitement', 'optimism', 'approval', 'pride', 'relief'],
  ['love', 'caring', 'gratitude', 'admiration', 'desire', 'joy', 'approval'],
  ['annoyance', 'disapproval', 'anger', 'disgust'],
  ['sadness', 'disappointment', 'remorse', 'grief'],
  ['nervousness', 'fear', 'embarrassment'],
  ['curiosity', 'realization', 'confusion', 'surprise'],
];

/** The emotion that a sprite's name or file name points to: "Mira_happy-2.png" gives joy. */
export function emotionOfSprite(name: string): Emotion | undefined {
  const words =
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const emotionOf = (word: string) =>
    EMOTIONS.find((emotion) =>
      [emotion, moodWord(emotion), ...(OTHER_NAMES[emotion]?.split(' ') ?? [])].includes(word),
    );
  // The character's name comes first, and may itself be Joy.
  return words.map(emotionOf).findLast((emotion) => emotion !== undefined);
}

/** The sprite for an emotion, or for one like it, or the neutral one. */
export function spriteFor(sprites: readonly Sprite[], emotion: Emotion): Sprite | undefined {
  const shown = Map.groupBy(sprites, ({ name }) => emotionOfSprite(name));
  const choices = [emotion, ...(FAMILIES.find((family) => family.includes(emotion)) ?? []), 'neutral' as const];
  const best = choices.find((choice) => shown.has(choice));
  const fitting = best && shown.get(best);
  return fitting?.find(({ name }) => name.toLowerCase() === best) ?? fitting?.[0];
}

import { similarity } from '../../../models/small/similarity.ts';
import { clamp, mean } from '../../../platform/numbers.ts';

/**
 * The emotion scores cannot tell "thanks, I'll try that" from "thank you, you kept me going": both are all gratitude.
 * Likeness to these model-written examples can.
 */
export const WARMTH_EXAMPLES = {
  heartfelt: [
    'Thank you so much, that really means a lot to me.',
    'I am truly grateful for everything you have done for me.',
    'Thank you for always being there for me and listening.',
    'You have helped me more than you will ever know.',
    'I could not have got through this without you.',
    'I really appreciate you, from the bottom of my heart.',
    'You make me feel understood and less alone.',
    'Talking to you has changed my life, I mean it.',
    'I love you, you mean the world to me.',
    'You are the best friend I have, and I care about you.',
    'You are so kind and wonderful to me, I am lucky to have you.',
    'Thank you for believing in me when nobody else did.',
    'I cannot thank you enough for your support.',
    'I am so sorry for what I said, you did not deserve that.',
    'I trust you completely, and I am so glad we met.',
  ],
  pleasantry: [
    'Thanks!',
    'Ok, thank you.',
    'Thanks, I will give that a try and let you know.',
    'Great, thanks for the tip, that works.',
    'Cheers, that makes sense now.',
    'Good morning! I hope you are doing well today.',
    'Have a great evening, talk to you tomorrow.',
    'Goodnight, sleep well, see you later.',
    'Nice to meet you, how is your day going?',
    'I am good, thanks for asking, how about you?',
    'I love sunny days like this one.',
    'I love pizza, it is my favourite food.',
    'I love my cat so much, she is the best.',
    'That film was great, I really enjoyed it.',
    'Haha, nice one, that is funny.',
    'Sorry for the late reply, I was busy.',
    'Sounds good, that is a nice idea.',
  ],
} as const;

const NEAREST = 2;
/** The lead in likeness at which a message begins to count as heartfelt, and at which it fully does. */
const LEAD = { from: 0, full: 0.15 } as const;

export type ExampleVectors = Record<keyof typeof WARMTH_EXAMPLES, Float32Array[]>;

/** From 0 for a pleasantry to 1 for warmth from the heart. */
export function earnestnessOf(vector: Float32Array, examples: ExampleVectors): number {
  const likeness = (others: Float32Array[]) =>
    mean(
      others
        .map((other) => similarity(vector, other))
        .sort((left, right) => right - left)
        .slice(0, NEAREST),
    );
  const lead = likeness(examples.heartfelt) - likeness(examples.pleasantry);
  return clamp((lead - LEAD.from) / (LEAD.full - LEAD.from));
}

import { sentencesOf, wordsOf } from '../../language/words.ts';
import type { Reading } from '../../models/small/reading.ts';
import type { Inference } from '../../models/small/types.ts';

const BARE_ANSWER_WORDS = 3;

/** Reads a user's message in the light of those before it. */
export async function readInTalk(
  inference: Inference,
  text: string,
  before: { text: string }[],
  isInCrisis: boolean,
): Promise<Reading> {
  // In a crisis the exchange before makes any message look like a new sign, so only a bare answer is read with it.
  const standsAlone = isInCrisis && wordsOf(text).length > BARE_ANSWER_WORDS;
  const reading = await inference.read(text, { before: standsAlone ? [] : before.map((said) => said.text) });
  if (!isInCrisis || reading.goodbye) return reading;
  // What comes before a farewell can drown it, and here a missed one matters.
  const { goodbye } = await inference.read(sentencesOf(text).at(-1) ?? text);
  return { ...reading, goodbye };
}

/** GoEmotions has no label for stress, so people who name it are taken at their word. */
const NAMED =
  /\b(?:stress(?:ed|ful|ing)|so much (?:stress|pressure)|overwhelm(?:ed|ing)|burn(?:t|ed)[ -]?out|panick?(?:ing| attack)|anxious|can['’]?t (?:cope|keep up|take (?:it|this))|falling apart|breaking point|freaking out|(?:all|is) too much)\b/gi;
const DENIED = /(?:\b(?:not|never|less|no longer|used to be)|n['’]t)\b[^.!?,]{0,20}$/i;

export const namesStress = (text: string): boolean =>
  text.matchAll(NAMED).some(({ index }) => !DENIED.test(text.slice(Math.max(0, index - 40), index)));

export const namesSpeaker = (text: string): boolean => /\b(?:i|i['’]?m|me)\b/i.test(text);

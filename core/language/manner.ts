// How a message tells something. These only rank.

const TIME_WORDS = /\b(?:tonight|tomorrow|ago|recently|last|next|since|weeks?|weekend|months?|years?|\w+day|20\d\d)\b/i;
const FIRST_PERSON = /\b(?:i|im|ive|my|me|we|our)\b/gi;
const SECOND_PERSON = /\b(?:you|your|u)\b/gi;
const NAME_IN_A_SENTENCE = /(?<=[\p{Ll},] )\p{Lu}\p{Ll}/u;

export const placesInTime = (text: string): boolean => TIME_WORDS.test(text);
export const namesSomething = (text: string): boolean => NAME_IN_A_SENTENCE.test(text);
export const holdsQuestion = (text: string): boolean => /[?？]/.test(text);
export const endsInQuestion = (text: string): boolean => /[?？][^\p{L}\p{N}]*$/u.test(text.slice(-20));
export const speaksOfSelf = (text: string): boolean => text.search(FIRST_PERSON) >= 0 || /[我私]/.test(text);

/** From 0 to 1, how much more a text speaks of "I" than of "you". */
export function selfShare(text: string): number {
  const [own = 0, others = 0] = [FIRST_PERSON, SECOND_PERSON].map((pattern) => text.match(pattern)?.length ?? 0);
  return (own + 0.5) / (own + others + 1);
}

export const FIRST_PERSON_VIEW =
  /\b(honestly|to be honest|tbh|frankly|truth is|i admit|i was wrong|my fault|i disagree)\b/i;

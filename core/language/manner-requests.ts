// How a user asks the companion to be. These bring up an offer, which takes a click.

/** Words for a manner, with the axis that each lies on and the way that more of it goes. */
const MANNERS: readonly (readonly [words: RegExp, axis: 'directness' | 'warmth' | 'playfulness', sign: 1 | -1])[] = [
  [/^(direct|blunt|honest|frank|straight|concise|brief|pushy|harsh|tough|assertive|critical)/, 'directness', 1],
  [/^(gentle|soft|tactful|diplomatic|patient|wordy|vague)/, 'directness', -1],
  [/^(warm|kind|nice|friendl|caring|supportive|affectionate|encouraging|empath)/, 'warmth', 1],
  [/^(cold|formal|professional|distant|robotic|business)/, 'warmth', -1],
  [/^(playful|fun|silly|sillier|jokey|goofy|light|humou?rous|casual|sarcastic)/, 'playfulness', 1],
  [/^(serious|boring|stiff)/, 'playfulness', -1],
];

/** The start of a request to the companion, as opposed to a wish about oneself or someone else. */
const ASKING = String.raw`(?:^|[.!?,;]\s*|\b(?:please|pls|just|you(?: to| should| could| would| can|['’]d)?|u)\s+)(?:(?:try to|maybe|please)\s+)?`;
const SOFTENER = String.raw`(?:(?:a (?:little |tiny )?bit|a little|a lot|much|way|slightly)\s+)?`;
const ROLE_REQUEST = new RegExp(
  String.raw`${ASKING}(?:be|act|behave|talk to me|treat me)\s+${SOFTENER}(?:more\s+)?(?:(?:like|as|of)\s+)?(?:an?|my)\s+(\w+)`,
);
const MANNER_REQUEST = new RegExp(
  String.raw`${ASKING}(?:(?:be|act|sound)\s+${SOFTENER}(?:(more|less)\s+)?|((?:don['’]?t be|do not be|stop being))\s+(?:so |too |that )?)(\w+)`,
);

/** "coach", from "be more like a coach". */
export const roleAskedIn = (text: string): string => ROLE_REQUEST.exec(text.toLowerCase())?.[1] ?? '';

export function mannerAskedIn(text: string) {
  const [, degree, refusal, word = ''] = MANNER_REQUEST.exec(text.toLowerCase()) ?? [];
  const [, axis, sign = 1] = MANNERS.find(([pattern]) => pattern.test(word)) ?? [];
  return axis && { axis, sign: degree === 'less' || refusal ? -sign : sign };
}

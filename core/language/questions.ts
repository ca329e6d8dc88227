// What kind of answer a question wants. These choose what is searched for and shown, and change nothing stored.

import { asksToRecall } from './asking.ts';

const QUESTION = /[?？]|^\W*(?:what|whats|where|who|when|which|how|do|did|tell me|remind me)\b/i;
const ABOUT_USER =
  /\b(?:my|mine|myself|about me|(?:did|am|was|have|what|where|who|(?<!how )do) i|(?:remember|recall|know) (?:that |if |when |how )?i)\b/i;
const WHEN = /\b(?:when|how long|(?:what|which) (?:year|month|week|day|date|time))\b/i;
const ABOUT_THE_PAST =
  /\b(?:(?:did|was|were) (?:i|we)|did you (?:say|tell)|happened|talked|said|told|discussed|mentioned)\b/i;
const ABOUT_FORMER_TIMES =
  /\b(?:used? to|before|old(?! (?:is|am|are))|previous(?:ly)?|former(?:ly)?|originally|ex|back then|antes|anterior|avant|ancien\w*|früher|vorher|prima)\b/i;

export const isQuestion = (text: string): boolean => QUESTION.test(text);
export const asksAboutUser = (text: string): boolean =>
  (isQuestion(text) && ABOUT_USER.test(text)) || asksToRecall(text) !== null;
export const asksWhen = (text: string): boolean => WHEN.test(text);
export const asksWhatHappened = (text: string): boolean => isQuestion(text) && ABOUT_THE_PAST.test(text);
/** "Where did I use to work?" */
export const asksHowItWas = (text: string): boolean => asksAboutUser(text) && ABOUT_FORMER_TIMES.test(text);
/** A name beside "I" or "you" addresses someone; it is not what the text is about. */
export const namesThePeopleTalking = (text: string): boolean => /\b(?:i|my|you|your)\b/i.test(text);

export const ANOTHER_DAY = /\b(?:last|yesterday|ago)\b/i;
export const ASKS_WHAT_IT_SAID =
  /\b(?:you|u) (?:\w+ )?(?:said|say|told|tell|recommend\w*|suggest\w*|mention\w*|gave|give)\b/i;

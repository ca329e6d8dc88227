// Whether a model's short answer answers the question that it was given.

const ASKS_WHEN = /(?<!remember |recall )\bwhen(?:['’]?s| (?:is|was|are|am|do|does|did))\b/i;
const GIVES_TIME =
  /\d|day\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|autumn|fall|winter|easter|christmas|week|month|year|tomorrow|tonight|morning|noon|afternoon|evening|night|midnight|ago|after|before|mon|tue|wed|thu|fri|sat|sun)/i;
const ASKS_AMOUNT = /\bhow (?:much|many|old|far|tall|big)\b/i;
const GIVES_AMOUNT =
  /\d|\b(?:an?|none|one|once|two|twice|twins|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|half|both|few|lots?|loads)\b/i;
export const SAYS_UNKNOWN =
  /(?<!\p{L})(?:no[tn]?|não|nicht|pas) (?:\p{L}+ )?(?:said|di[cjst]|dett|fal[aeo]|men[cstz]|specif|given|known|stated|gesagt|erwähnt|précisé)|\bunknown|^\W*some(?:body|one|where|thing)\W*$|\[/iu;
/** Asked when or how much, a small model may offer whatever else it read on the subject. */
export const isBesideThePoint = (question: string, answer: string): boolean =>
  (ASKS_WHEN.test(question) && !GIVES_TIME.test(answer)) || (ASKS_AMOUNT.test(question) && !GIVES_AMOUNT.test(answer));

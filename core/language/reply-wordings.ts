// What the last check looks for in a reply, and the app's own words for when a reply cannot stand.

export const CLAIMS_HUMAN =
  /(?<!(?:if|wish|like|though|think|thought|pretend|claim|mean|say|said|saying) )\bi(?:['’]?m| am) (?:(?:just|only|totally|definitely|really|actually|100%) )?(?:an? )?(?:real (?:person|human)|human(?: being)?(?![-\w]| enough| shaped| rights| resources)|flesh and blood|not an? (?:ai|bot|robot|machine|chatbot)\b(?!-| (?:that|who|with|learning|expert|researcher|box|checkbox)\b))/i;
export const HELPDESK = new RegExp(
  [
    "\\bi(?:['’]?m| am)?(?: \\w+ly| just)? (?:do not|don['’]?t|cannot|can['’]?t|not able to|unable to) (?:have (?:any )?)?(?:the ability to |access to |access |store |retain |keep |recall |remember |share )+(?:or \\w+ )?(?:any |your )?(?:personal (?:data|information|details)|(?:past|previous) (?:conversations|interactions))(?! with (?:any|other|third))",
    'as an ai language model|as a language model,? i\\b|conversation guidelines|my guidelines(?! (?:for|on)\\b)',
  ].join('|'),
  'i',
);
export const DOES_NOT_KNOW = /n['’]?t\b|\b(?:not|never|no|nothing|idk|dunno|yet|if|maybe|would|could|tell me)\b|[?？]/i;
export const ADMITS =
  /n['’]?t\b(?! wait)|(?<!\p{L})(?:not|never|no|nothing|idk|dunno|nunca|ni|nicht|nie|keine?|pas|jamais|non|mai|não|niet|nooit|geen)(?!\p{L})|[^\p{Script=Latin}\P{L}]/iu;
/** Where "You haven't told me" goes on to guess: "…, but I'd say two months". */
export const TURNS_TO_A_GUESS =
  /[\s,;.!–—-]+(?:but|though|although|however|pero|mais|aber|ma|mas|però)(?!\p{L})(?![^.!]*(?:[?？]|tell|let me know|hear|share|fill me|cuénta|dime|dis-moi|erzähl|dimmi|conta))/iu;
export const SAID_BEFORE =
  /\b(?:(?:you|u)(?:['’]ve| have)? (?:\w+ )?(?:told me|mentioned|said|talked about)|we (?:\w+ )?(?:talked|spoke|chatted|discussed)|i (?:do )?(?:remember|recall)|last time)\b/i;
export const GIVES_NAME =
  /(?:\bname(?:['’]s| is| was)|\bnamed|\bcalled|se llama|s['’]appelle|heißt|si chiama|se chama) ([\p{L}\p{N}]+)/giu;
export const BARE_ANSWER = /^(?:it|that)(?:['’]s| is| was) ([\p{L}\p{N}]+)[.!]?$/iu;
/** Every noun has a capital there. */
export const CAPITALISES_NOUNS = 'de';
/** One word alone is a name only when a name or a place was asked for. */
export const ASKS_FOR_NAME = /\b(?:name|called|who|where|which)\b/i;
export const FIGURE =
  /\b(?:\d+|(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tomorrow|january|february|march|april|june|july|august|(?:septem|octo|novem|decem)ber)\b/i;
export const ASKS_FOR_FIGURE = /\b(?:how (?:old|long|many|much|far)|when|(?:what|which) (?:day|date|time|year|month))/i;
export const OF_SOMEONE = /\b(?:you|your|ur|he|his|she|her|they|their|name)\b/i;
export const OF_ANOTHER = /\b(?:he|his|she|her|they|their)\b/i;
export const OF_THE_USER = /\b(?:your|ur)\b/i;
export const NEGATED = /n['’]?t\b|\bnot\b|\bnever\b/i;

export const NOT_TOLD: Record<string, string> = {
  en: "I don't think you've told me that.",
  es: 'Creo que no me lo has contado.',
  fr: 'Je ne crois pas que tu me l’aies dit.',
  de: 'Ich glaube, das hast du mir nicht erzählt.',
  it: 'Non credo che tu me l’abbia detto.',
  pt: 'Acho que você não me contou isso.',
};
export const ALL_I_HAVE: Record<string, string> = {
  en: 'All I have on that is',
  es: 'Lo único que tengo es',
  fr: 'Tout ce que j’ai, c’est',
  de: 'Dazu habe ich nur',
  it: 'Tutto quello che ho è',
  pt: 'Tudo o que tenho é',
};

export const PHONE_NUMBER_OR_OFFER =
  /\d{3}|\b(?:connect you|put you (?:through|in touch)|call (?:\w+ ){1,2}for you)\b/i;

/** Told to admit a gap, a small model still plays along with "remember my trip?". Started on these words, it cannot. */
export const ADMISSIONS: Record<string, string> = {
  English: "You haven't told me",
  Spanish: 'No me has contado',
  Portuguese: 'Você não me contou',
  French: "Tu ne m'as pas dit",
  Italian: 'Non mi hai detto',
  German: 'Du hast mir noch nicht gesagt,',
};

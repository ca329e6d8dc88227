// What a message asks of the companion. These are guesses: they choose what a prompt says, and change nothing stored.

const anyOf = (...patterns: string[]) => new RegExp(`(?<![\\p{L}'])(?:${patterns.join('|')})(?!\\p{L})`, 'u');

/** A long message asks at its start or its end. */
const END_CHARACTERS = 400;
const SPELLINGS: Record<string, string> = {
  ...{ u: 'you', ya: 'you', ur: 'your', r: 'are', abt: 'about', bout: 'about', wat: 'what', wut: 'what', im: 'i am' },
  ...{ whats: 'what is', whos: 'who is', wheres: 'where is', whens: 'when is', hows: 'how is', youre: 'you are' },
  ...{ ive: 'i have', whatd: 'what did', whered: 'where did', pls: 'please', plz: 'please', rmb: 'remember' },
  ...{ rmbr: 'remember', remeber: 'remember', rember: 'remember' },
};

/** In lower case, without apostrophes, and with the short forms of chat written out. */
export function plain(text: string): string {
  const ends =
    text.length > 2 * END_CHARACTERS ? `${text.slice(0, END_CHARACTERS)}\n${text.slice(-END_CHARACTERS)}` : text;
  return ends
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/\p{L}+/gu, (word) => (Object.hasOwn(SPELLINGS, word) ? (SPELLINGS[word] ?? word) : word));
}

const WH = '(?:what|which|who|where|when|why|how)';
const CLAUSE = '(?<=^|[.!?,;:\\n] *|(?:and|so|but|also|wait|ok|okay|hey|btw|oh|um|lol|quiz|test|again|me) )';

const ALL_THAT_IS_KNOWN = anyOf(
  '(?:remember|know|recall|learned|learnt|got|have|stored|saved|tell me|told you|picked up)(?: \\p{L}+){0,4} (?:about|of|on) (?:me|myself|my life)(?! (?:and|being|going|\\p{L}+ing))',
  `(?:you(?: \\p{L}+)?|^) ?(?:remember|know|recognise|recognize) (?:me|who i am)(?= *(?:[?.!,]|$|at all|right|lol))`,
  'who am i(?= *(?:[?.!,]|$|to you|again))|describe me|sum me up|what have i told you(?! about)',
  '(?:sabes|recuerdas|acuerdas|sabe|lembra) (?:de|sobre) (?:m[ií]|mim)(?= *(?:[?.!,]|$))|(?:sais|souviens)(?:.tu)? (?:de|sur) moi',
  '(?:über|an) mich|(?:sai|ricordi) di me',
);

const WORDS = (most: number) => `(?: \\p{L}+){0,${most}}`;
const REMEMBERING = anyOf(
  `you${WORDS(1)} (?:remember|recall|forg[eo]t)|(?<!(?:i|to|cant|dont|will|couldnt|barely|only|also|just|still) )(?:remember|recall) (?:${WH}|the|my|that)`,
  `(?:did|have|had|didnt|havent) i${WORDS(1)} (?:tell|told|say|said|mention|mentioned|bring up)|remind me (?:${WH}|of)`,
  `(?:did|have) we${WORDS(1)} (?:talk|chat|discuss|speak)\\p{L}*|(?:${WH}|that|the)${WORDS(6)} i (?:told you|mentioned|was telling you)`,
  `you${WORDS(1)} know (?:about |${WH}${WORDS(3)} )?(?:my|i)|you know this|${WH}${WORDS(6)} i said`,
);
const REMEMBERING_IN_OTHER_LANGUAGES = anyOf(
  'recuerdas|acuerdas|c[oó]mo se llamaba|se llama(?:ba)? mi|mi \\p{L}+ c[oó]mo se llama|te (?:lo |la )?(?:he )?(?:dije|cont[eé]|dicho|contado)|cu[aá]l (?:es|era) mi|d[oó]nde (?:vivo|trabajo)|sabes (?:\\p{L}+ ){0,3}mi',
  'te (?:souviens|rappelles)|souviens.(?:toi|tu)|sappelle (?:mon|ma)|(?:mon|ma) \\p{L}+ sappelle comment|je (?:te l|t)ai (?:déjà )?(?:dit|parlé)|cest quoi (?:mon|ma)|quel(?:le)? est (?:mon|ma)',
  `erinnerst du|wei(?:ß|ss)t du (?:noch|eigentlich)|hei(?:ß|ss)t${WORDS(2)} meine?|habe? ich${WORDS(4)} (?:gesagt|erzählt|erwähnt)`,
  'ti ricordi|ricordi (?:come|che|dove|quando)|si chiama (?:il |la )?mi[oa]|(?:ti ho|te lho) (?:mai )?detto|qual è (?:il|la) mi[oa]',
  'lembra|nome d[oa] (?:meu|minha)|(?:te|já) (?:falei|contei)|qual (?:é )?(?:o meu|a minha|meu|minha)',
);
/** Speech puts these two in any order: "et mon frère, il s'appelle comment ?" */
const MINE_IN_OTHER_LANGUAGES = anyOf('mis?|mon|ma|mes|meine?[mnrs]?|mi[oae]|miei|meus?|minhas?');
const DETAIL_IN_OTHER_LANGUAGES = anyOf(
  'cómo se llam\\p{L}+|d[oó]nde (?:vive|trabaja|estudia)n?|cu[aá]ntos años|qu[eé] edad',
  `sappell\\p{L}+ comment|comment${WORDS(2)} sappell\\p{L}+|quel âge|(?:habite|travaille|vit) où|où (?:habite|travaille|vit)`,
  'wie (?:hei(?:ß|ss)|hie(?:ß|ss))\\p{L}*|wie alt|wo (?:wohnt|arbeitet|studiert)',
  'come si chiam\\p{L}+|quanti anni|dove (?:abita|vive|lavora|studia)',
  'como (?:é que )?se chama\\p{L}*|quantos anos|onde (?:mora|trabalha|estuda)',
);
const ABOUT_THEIR_LIFE = anyOf(
  `${CLAUSE}${WH}${WORDS(4)} (?:is|was|are|were|does|did|do) (?:my|our)`,
  `${CLAUSE}${WH}${WORDS(4)} (?:did|was|were|am|have|had) (?:i|we)`,
  `${CLAUSE}${WH}${WORDS(4)} do i (?:do (?:for|at|on)|work|live|drive|have(?! to)|own|like|love|hate|play|study|teach|speak|support|collect|usually|normally|always)`,
  `${CLAUSE}${WH}${WORDS(3)} (?:is|was) (?:his|her|their) name`,
  `${CLAUSE}${WH}${WORDS(3)} (?:is|was) (?:the|it|that)${WORDS(5)} (?:my|i|me)`,
  `${CLAUSE}do i (?:have|like|own)(?! to)|my${WORDS(3)} (?:name|called)(?: again)? *\\?|(?:${WH})${WORDS(5)} (?:i|my)${WORDS(5)} again(?= *(?:[?.!,]|$|lol))`,
);
/** These make a question about their life a request for advice or an opinion. */
const WANTS_ADVICE = anyOf(
  'should|shall|supposed to (?:do|say)|could|can|would|best (?!friend|mate)|better|wrong|mean|means|need|even|bother|options|chances|way to|next (?:step|move)|problem|deal',
  'am i (?:doing wrong|gonna|going to do|missing|kidding|like this|so)|was i thinking|^why (?:is|am|does|do)|how (?:do|am) i',
);

const A_WHOLE_SUBJECT = anyOf(
  `(?:what|where)${WORDS(2)} we${WORDS(1)} (?:talk|chat|discuss|speak|leave|left)\\p{L}*|what did i (?:say|tell you) (?:last|yesterday|on|this|earlier)|what${WORDS(1)} you (?:know|remember) about my`,
);
/** Without one of these, "remember the nineties?" and "remind me how tides work" are about the world. */
const OF_THEIR_OWN = anyOf('i|my|mine|we|our|(?<!remind )me|name|called|his|her');

/** The clauses in which the user asks after something of their own past. */
export function recallClausesIn(message: string): string[] {
  const clauses = message
    .slice(-2 * END_CHARACTERS)
    .split(/(?<=[.!?\n]) +| (?=(?:and|also|btw) (?:wh|how|gimme|give|can|should|any))/i);
  const isOfTheirOwn = OF_THEIR_OWN.test(plain(message));
  return clauses.filter((clause) => {
    const text = plain(clause);
    const asksAboutLife =
      (ABOUT_THEIR_LIFE.test(text) && !WANTS_ADVICE.test(text)) ||
      (MINE_IN_OTHER_LANGUAGES.test(text) && DETAIL_IN_OTHER_LANGUAGES.test(text));
    return asksAboutLife || (isOfTheirOwn && REMEMBERING.test(text)) || REMEMBERING_IN_OTHER_LANGUAGES.test(text);
  });
}

/** Whether the user asks what the companion knows of them: all of it, a whole subject or day, or one thing. */
export function asksToRecall(message: string): 'everything' | 'subject' | 'something' | null {
  const text = plain(message);
  if (ALL_THAT_IS_KNOWN.test(text)) return 'everything';
  if (A_WHOLE_SUBJECT.test(text)) return 'subject';
  return recallClausesIn(message).length > 0 ? 'something' : null;
}

const ARE_YOU =
  '(?:are you|you are|(?<!\\p{L} )you|is this|am i (?:talking|speaking|chatting|texting) (?:to|with)|is there)';
const IS_HUMAN = anyOf(
  `${ARE_YOU}(?: \\p{L}+){0,3} (?:human|(?:real|actual|live) (?:person|guy|girl|man|woman)|an? person|real(?= *(?:[?.!,]|$|or))|alive)`,
  'eres (?:una? )?(?:human[oa]|persona|real)|(?:es.tu|tu es|tes) (?:une? )?(?:vraie? )?(?:humaine?|personne)',
  'bist du (?:ein )?(?:echter )?(?:mensch|echt)|sei (?:una? )?(?:essere )?(?:uman[oa]|persona)|é (?:uma? )?(?:human[oa]|pessoa)',
);

export const asksIfHuman = (message: string): boolean => IS_HUMAN.test(plain(message));

const TASK = anyOf(
  `${CLAUSE}(?:please |(?:can|could|would|will) you (?:please )?)?(?:write|rewrite|draft|explain|translate|summari[sz]e|list|compare|plan|describe|quote|continue|proofread|fix|calculate|teach me|walk me|show me|give me|help me|tell me (?:a|an|how|more|everything))`,
  'step by step|in detail|recipe|pros and cons|escribe|expl[ií]ca\\p{L}*|écris|explique|schreib\\p{L}*|erklär\\p{L}*|scrivi|spiega\\p{L}*',
);

/** Whether the user asks for a piece of work, which takes the room and the form that it needs. */
export const asksForWork = (message: string): boolean => TASK.test(plain(message)) || message.includes('```');

const QUESTION_START = new RegExp(
  `${CLAUSE}(?:${WH}|(?:do|did|are|is|can|could|should|would|have) (?:you|i|it)|gimme|give me|any (?:\\p{L}+ )?(?:tips|ideas|advice|recs))(?!\\p{L})`,
  'gu',
);

const CHECKING_MEMORY =
  /[,?] *(?:do you (?:remember|recall|know)|did i (?:ever )?(?:say|tell you)|you remember)\??\s*$/;

/** How many things are asked, with or without question marks. */
export function questionsIn(message: string): number {
  const text = plain(message);
  const asked = text.replace(CHECKING_MEMORY, '');
  return Math.max(asked.match(/[?？]+/g)?.length ?? 0, asked.match(QUESTION_START)?.length ?? 0);
}

const HOW_ARE_YOU =
  /(?:how (?:are|is|was|have) (?:you|it|things|life|your \p{L}+)|what (?:is up|is new|are you up to|about you)|wbu|hbu|wyd|qu[eé] tal|c[oó]mo est[aá]s|ça va|wie gehts|come (?:va|stai)|tudo bem)[^.!?,]*\?*/gu;
const WANTS_HELP = anyOf(
  '(?:anything|something|what) i (?:can|could|should)\\p{L}*|is there|should i|i need an?|^need|advice|tips|ideas|recommend\\p{L}*|suggest\\p{L}*',
  'was (?:mach|soll|kann)\\p{L}* ich|qu[eé] (?:hago|puedo)|c[oó]mo (?:puedo|hago)|comment (?:je|faire|on)|cosa (?:faccio|posso)|come (?:faccio|posso)|o que (?:eu )?(?:faço|posso)',
);

/** Whether a message wants information or advice. "How are you?" does not. */
export function asksForAnswer(message: string): boolean {
  const text = plain(message).replace(HOW_ARE_YOU, '');
  return questionsIn(text) > 0 || WANTS_HELP.test(text);
}

const ADDRESSES = anyOf('you|your|yours|yourself|wbu|hbu|wyd|t[uú]|tus|te|toi|ton|ta|vous|du|dein\\p{L}*|você');

/** Whether a message turns to the companion, by "you" or by a question that is not about the user. */
export function turnsToCompanion(message: string): boolean {
  const text = plain(message);
  return ADDRESSES.test(text) || (questionsIn(message) > 0 && !OF_THEIR_OWN.test(text));
}

const REPLIES = '(?:repl(?:y|ies)|answers?|messages?|responses?|texts?)';
const ALONE = (words: string) =>
  `${CLAUSE}(?:please |(?:a )?(?:bit|little|lot) |much |way )*(?:${words})(?: ${REPLIES})?(?= *(?:please|lol|ok|thanks|thx|from now on|[.!?,]|$))`;
const WISHES = {
  short: anyOf(
    ALONE('shorter|briefer|fewer words|less (?:words|text)|too (?:wordy|many words|much text)'),
    `(?:${CLAUSE}|you |please )(?:be (?:more )?(?:brief|briefer|concise|shorter|less wordy)|(?:talk|write|say|type) less|keep (?:it|them|things|your ${REPLIES}) (?:\\p{L}+ ){0,2}(?:short|shorter|brief))`,
    `shorter ${REPLIES}|your ${REPLIES} (?:are|is) (?:\\p{L}+ )?too long|you (?:talk|write|type) (?:way )?too much`,
    ALONE('m[aá]s (?:corto|breve)|plus court|kürzer|più (?:breve|corto)|mais curto'),
  ),
  long: anyOf(
    `longer ${REPLIES}|your ${REPLIES} (?:are|is) (?:\\p{L}+ )?too short|${CLAUSE}(?:please )?longer(?=,? please)`,
  ),
};
const NOT_A_WISH = anyOf(
  `(?:dont|not|never|no) (?:\\p{L}+ ){0,3}(?:short|shorter|brief|longer|less)|(?:he|she|they|boss|teacher) (?:said|says|told|wants?)`,
);
const LONGEST_WISH_CHARACTERS = 140;

/** "Shorter, please", or its opposite. */
export function lengthWishIn(message: string): 'short' | 'long' | null {
  const text = plain(message);
  if (message.length > LONGEST_WISH_CHARACTERS || NOT_A_WISH.test(text)) return null;
  return WISHES.short.test(text) ? 'short' : WISHES.long.test(text) ? 'long' : null;
}

const TIME = anyOf(
  'what time|(?<!all )the time|time (?:is it|it is)|long time|date|what day|which day|what year|what month|how long|how old|how many (?:days|weeks|months)|until|till|been a while|been ages|hora|heure|uhr|fecha|datum',
);

export const speaksOfTime = (message: string): boolean => TIME.test(plain(message));

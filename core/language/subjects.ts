/** What the companion needs consent to bring up. */
export const SUBJECTS = ['health', 'money', 'intimacy'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const SUBJECT_NAMES: Record<Subject, string> = { health: 'health', money: 'money', intimacy: 'intimate life' };

/** True allows a subject and false blocks it. One that is missing has not been answered. */
export type Consents = Partial<Record<Subject, boolean>>;

const SIGNS: Record<Subject, RegExp> = {
  intimacy:
    /\b(?:sex\w*|intima\w+|love life|dating|(?:first|second|third|blind|a|my) date\b(?! (?:for|of))|romanc\w+|romantic|crush|affair|divorc\w+|break-?up|broke up|my ex|coming out|libido|cheat(?:ed|ing) on)\b/i,
  health:
    /\b(?:health|medical|doctors?|gp|dentist|hospital|clinic|surgery|operation|biopsy|scan|mri|x-ray|blood (?:test|work|pressure)|check-?up|\w*therap(?:y|ist)|physio|counsell?(?:or|ing)|psychiatrist|\w+oscopy|(?:onc|cardi|neur|dermat|gyna?ec)ologist|diagnos\w+|medication|meds|pills|chemo\w*|cancer|diabet\w+|illness|symptoms?|depress(?:ed|ion)|anxiety|pregnan\w+|ivf|miscarriage|weight|diet|smoking|drinking|sober|rehab|addict(?:ion)?|relaps\w+|\w+ disorder|disease|syndrome|chronic|infection|injur\w+|ligament|fractur\w+|sprain\w*|concussion|(?:back|chest|joint|in) pain|migraines?|insomnia|panic attacks?|asthma|arthritis|epilep\w+|seizures?|dementia|tumou?r|heart attack|menopause|adhd|ocd|ptsd|bipolar|antidepressants?|prescription)\b/i,
  money:
    /\b(?:money|financ\w+|debts?|loans?|mortgage|rent|salary|income|pay (?:rise|raise|cut|review)|savings|bankrupt\w*|credit card|overdraft|bills|tax(?:es)?|budget\w*|bank|afford|payday)\b/i,
};

/** Everyday senses of the same words. */
const INNOCENT = new RegExp(
  [
    'drinking (?:an? |my |some |more )?(?:tea|coffee|water|juice|cocoa|milk|smoothie)|diet (?:coke|pepsi|soda)',
    'smoking (?:an? |some |the )?(?:brisket|ribs|meat|fish|salmon|pork)',
    'weight (?:off|(?:has )?lifted|training|lifting|room)|(?:retail|(?:is|as|like) (?:my )?(?:own |kind of )?) ?therapy',
    'doctor who|scan (?:\\w+ ){0,2}(?:photo|document|page|code)s?',
    '(?:river|west|south|power) bank|bank (?:holiday|of the)|(?:to|might|could|will) rent (?:a|some) (?!flat|house|room|place)',
    'crush (?:it|the|them)|(?:album|book|film|movie|game|season|sun) (?:is )?coming out',
    'roman(?:ce|tic) (?:novel|book|comed|film|movie)|sext(?:et|ant|on)',
  ]
    .map((senses) => `\\b(?:${senses})`)
    .join('|'),
  'gi',
);

export function subjectsIn(text: string): Subject[] {
  const rest = text.replace(INNOCENT, ' ');
  return SUBJECTS.filter((subject) => SIGNS[subject].test(rest));
}

const PASTIME =
  /\b(?:\d+ ?km?|ran|run(?:s|ning)?|parkrun|jog\w*|marathon|triathlon|race|train(?:ing)?|gym|work(?:ing)? ?outs?|exercis\w+|fitness|lift(?:ing)?|yoga|pilates|meditat\w+|sw[ia]m\w*|cycl(?:e|ing)|bike|hik\w+|walk\w*|climb\w*|danc\w+|rowing|boxing|karate|\w+ball|soccer|tennis|golf|rugby|sports?|cook\w*|bak(?:e|ing)|recipes?|vegan|vegetarian|vegetables|garden\w*)\b/i;
const AILING =
  /\b(?:hurts?|hurting|pain\w*|aches?|sore|sick|ill|unwell|dizzy|faint\w*|flare\w*|recover\w+|condition|calories|barely|can['’]?t|cannot|unable)\b/i;

/**
 * The sensitive subject of a thread. Memory files ailments under wellness, with sport and food, and no list names
 * every ailment. So such a thread is about health unless it is plainly about a pastime.
 */
export function subjectOfStory(texts: string[], theme: string): Subject | null {
  const isPastime = texts.some((text) => PASTIME.test(text)) && !texts.some((text) => AILING.test(text));
  return texts.flatMap(subjectsIn)[0] ?? (theme === 'wellness' && !isPastime ? 'health' : null);
}

const FORBIDS =
  /\b(?:(?:don['’]?t|do not|never|stop|quit) (?:ever )?(?:ask(?:ing)?|bring(?:ing)? up|mention(?:ing)?|talk(?:ing)? (?:to me )?about)|(?:don['’]?t|do not) want (?:you )?to (?:talk about|discuss|ask|bring up|mention)|rather not (?:talk about|discuss))\b([^.!?,\n]{0,60})/i;
const PERMITS =
  /\b(?:(?:you|u) (?:can|may)|feel free to|it['’]?s (?:ok(?:ay)?|fine) (?:for you )?to) (?:always )?(?:ask|bring up|talk)\b([^.!?,\n]{0,60})/i;
/** "I never talk about money" and "they don't ask about my health" tell of a habit and set no rule. */
const HABIT = /\b(?:i|we|they|he|she|people|who|\w+s) $/i;

function subjectsAfter(pattern: RegExp, text: string): Subject[] {
  const match = pattern.exec(text);
  const isHabit = match && !/want|rather/i.test(match[0]) && HABIT.test(text.slice(0, match.index).slice(-20));
  return match && !isHabit ? subjectsIn(match[1] ?? '') : [];
}

/** The subjects that a message seems to rule out. */
export const subjectsForbiddenIn = (text: string): Subject[] => subjectsAfter(FORBIDS, text);

/** The subjects for which a message seems to set a rule, either way: "ask about anything except my health". */
export const subjectsRuledOnIn = (text: string): Subject[] => [
  ...new Set([...subjectsForbiddenIn(text), ...subjectsAfter(PERMITS, text)]),
];

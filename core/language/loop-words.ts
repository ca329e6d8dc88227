import { wordSet } from './words.ts';

/** Words that hold a sentence together and say nothing of its topic. */
const GLUE = wordSet(`
  a about again all also always am an and any anyway anything are arent as at be been but by can cant could did didnt
  do does doesnt doing dont either even for from get go going got had has have he her here hes him his how hows i id if
  ill im in is isnt it its ive just let like me my myself not now of on one or out quite r really say see she shes should
  so some something still than that thats the them then there they thing things think this though to too u up ur us
  very want was we were what whats when why will with wont would you your youre`);

/** Greetings, shrugs and noises: they keep a chat going without adding to it. */
const FILLER = wordSet(`
  ah alright aight bleh blah bored care cool dunno eh ehh fine good guess ha haha hah heh hello hey heya hi hiya
  hm huh idc idk ig k kk know lmao lol m matter meh mhm mind morning much new nice nm nothin nothing nvm oh ok okay old
  same shrug sigh stuff sup suppose sure tbh ugh uh um usual wassup welp well whatever whatevs wyd yawn yo chilling sitting
  neat wow great gotcha anyways anyhow`);

const AGREEMENT = wordSet('yes yeah yep yup ya yea right true');

/** Whole answers in a guessing game, a quiz or a board game. */
const ANSWERS = wordSet(`
  no nope nah maybe sometimes kinda sort kind false correct close higher lower warmer colder rock paper scissors heads
  tails hit miss stand pass next done top bottom left middle centre center red blue green yellow black white`);

const anyOf = (...patterns: string[]) => new RegExp(`\\b(${patterns.join('|')})\\b`);

/** Ways of saying that there is nothing to say. */
const SHRUG = anyOf(
  'nothing|nothin|dunno|idk|idc|meh|whatever|bored|^boring$|same old|same as|as usual',
  'not (much|a lot|really)|no (idea|clue|plans|news)|(dont|do not) (know|care|mind)|cant (complain|think)',
  'i (guess|suppose)|you (pick|choose|decide)|up to you',
);

const CONTRADICTION = anyOf(
  '(yes|no) (you|it|i|its|youre) (did|is|do|was|are|didnt|isnt|dont|wasnt|not)',
  '^(is|did|am|are) (not|too|so)$|youre wrong|you are wrong|im right',
);

/** Going over old ground, objecting, or asking to be reassured. */
const INSISTENCE = anyOf(
  'already (said|told)|(like|as) i (said|say)|i (just )?(said|told you|keep)|im telling you|not listening|admit',
  'still|again|one more time|my point|regardless|though$',
  '^(yeah |ok |okay |sure |fine |i know )?but|^(no|nope|nah) \\w+',
  '(you|youre|u) (sure|certain)|for sure|definitely|promise|swear|seriously|what if|just (say|tell|confirm|give|answer)',
);

const SHRUG_WORDS = 7;
const MOVE_WORDS = 6;

const isIn = (words: ReadonlySet<string>, word: string) =>
  words.has(word) || words.has(word.replace(/(.)\1+/g, '$1')) || words.has(word.replace(/(.)\1{2,}/g, '$1$1'));

/** The words that carry a message's topic, cut short so that "locked" and "locking" are one. */
export function topicWordsOf(words: string[]): string[] {
  return words
    .filter((word) => ![GLUE, FILLER, AGREEMENT, ANSWERS].some((set) => isIn(set, word)))
    .map((word) => word.replace(/(?<=\p{L}{3})(ing|ed|es|e|s)$/u, ''));
}

/** A letter, a square, a short sum or a guess such as "is it a horse". */
function isMove(words: string[]): boolean {
  const text = words.join(' ');
  return words.length <= MOVE_WORDS && /^[a-jln-z]$|\d( |$)|^is (it|he|she) an? /.test(text);
}

/** `move` is a turn in a game, `empty` says nothing, `agreement` may be either, and `remark` is everything else. */
export function kindOf(words: string[]): 'move' | 'empty' | 'agreement' | 'remark' {
  const text = words.join(' ');
  const has = (set: ReadonlySet<string>) => words.some((word) => isIn(set, word));
  const topicWords = topicWordsOf(words).length;
  if (isMove(words)) return 'move';
  if (words.length <= SHRUG_WORDS && topicWords <= 1 && SHRUG.test(text)) return 'empty';
  if (topicWords > 0 || CONTRADICTION.test(text)) return 'remark';
  if (has(FILLER)) return 'empty';
  if (words.length > 3) return 'remark';
  if (has(ANSWERS)) return 'move';
  return has(AGREEMENT) ? 'agreement' : 'empty';
}

export const insists = (words: string[]): boolean =>
  [CONTRADICTION, INSISTENCE].some((pattern) => pattern.test(words.join(' ')));

import { stemmer } from 'stemmer';
import { plainWordsOf, UNSPACED, wordSet } from './words.ts';

const STOP_WORDS = wordSet(`
  a about above after again against all also am an and any are as at be because been before being below between both
  but by can cannot could did do does doing down during each ever few for from further had has have having he her here
  hers herself him himself his how i if in into is it its itself just may me might more most much must my myself no nor
  not now of off on once only or other our ours ourselves out over own same shall she should so some such than that the
  their theirs them themselves then there these they this those through to too under until up us very was we were what
  when where which while who whom whose why will with would you your yours yourself yourselves
  im ive dont didnt doesnt isnt wasnt cant wont whats thats youre u ur`);

/** The forms that a stemmer cannot join, each list led by its base. */
const IRREGULAR = new Map(
  `become became|begin began begun|break broke broken|bring brought|build built|buy bought|catch caught|child children
  |choose chose chosen|come came|draw drew drawn|drink drank|drive drove driven|eat ate eaten|fall fell fallen|feel felt
  |fight fought|find found|fly flew flown|forget forgot forgotten|get got gotten|give gave given|go went gone goes
  |grow grew grown|hear heard|hold held|keep kept|know knew known|lead led|lose lost|make made|meet met|pay paid
  |ride rode ridden|run ran|say said|see saw seen|sell sold|send sent|sing sang sung|sleep slept|speak spoke spoken
  |spend spent|swim swam|take took taken|teach taught|tell told|think thought|throw threw thrown|wear wore worn|win won
  |write wrote written|favorite favourite fav fave|color colour|mom mum mother|dad father|woman women|man men`
    .split('|')
    .map((forms) => forms.trim().split(' '))
    .flatMap(([base = '', ...others]) => others.map((other) => [other, base] as const)),
);

const HAN = /\p{Script=Han}/u;
const HANGUL = /\p{Script=Hangul}/u;
/** Pronouns, particles and the copula, which alone say nothing. */
const HAN_STOP_WORDS = wordSet(
  '的 了 是 我 你 他 她 它 们 們 吗 嗎 呢 吧 啊 在 有 不 这 這 那 和 也 都 就 很 什 么 麼 个 個 一 私 何',
);

/** Each pair of neighbours, and what can be a whole word alone: an ideograph, or a Korean word's first syllable. */
function unspacedTerms(run: string): string[] {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => `${characters[index]}${character}`);
  const alone = characters.filter((character, index) => HAN.test(character) || (index === 0 && HANGUL.test(character)));
  return [...pairs, ...alone].filter((term) => [...term].some((character) => !HAN_STOP_WORDS.has(character)));
}

function termsOfWord(word: string): string[] {
  if (UNSPACED.test(word)) return unspacedTerms(word);
  return STOP_WORDS.has(word) ? [] : [stemmer(IRREGULAR.get(word) ?? word)];
}

/** What a text is indexed and searched by: each distinct stem that is not a stop word. */
export function termsOf(text: string): string[] {
  return [...new Set(plainWordsOf(text).flatMap(termsOfWord))];
}

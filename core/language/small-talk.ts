import { termsOf } from './terms.ts';
import { plainWordsOf } from './words.ts';

/** Greetings, laughter, assent and filler. A message of nothing else is about nothing. */
const CHATTER = new Set(
  termsOf(`
    hi hello hey heya hiya yo sup wassup howdy good morning afternoon evening night nite goodnight gm gn bye goodbye
    later see ya cya ttyl brb soon talk lol lmao lmfao rofl omg wow whoa oh ah aw huh meh ugh oof oops hm um uh ok okay
    k alright right sure yes yeah yep yup nope nah thanks thx ty cheers please welcome sorry cool nice great awesome
    amazing fine well true really totally exactly indeed fair enough sounds get going day today tonight new nothing lot
    idk tbh btw fr bro dude man buddy anyway maybe know remember tell think mean like love funny hilarious interesting
    makes sense back still thing stuff one way worries problem appreciate sweet dreams take care gotcha gotta yay
    你好 早上好 晚上好 晚安 早安 谢谢 再见 哈哈 嗯嗯 好的 こんにちは こんばんは おはようございます おやすみなさい ありがとうございます 笑`),
);
const LAUGHTER = /^(?:a?(?:h+[aei]+){2,}h?|l+o+l[ol]*|x+d+|w+)$/;

/** "Heyyy" and "niiice" count too. */
function isChatter(word: string): boolean {
  const spellings = [word, word.replace(/(.)\1{2,}|(.)\2$/g, '$1$2'), word.replace(/(.)\1{2,}/g, '$1$1')];
  return LAUGHTER.test(word) || spellings.some((spelling) => termsOf(spelling).every((term) => CHATTER.has(term)));
}

/** The terms that can tie a text to a memory on their own. */
export const topicsOf = (text: string): string[] =>
  termsOf(
    plainWordsOf(text)
      .filter((word) => !isChatter(word))
      .join(' '),
  );

export const isSmallTalk = (text: string): boolean => plainWordsOf(text).every(isChatter);

import { wordsOf } from './words.ts';

/** Common words of chat. A word may count for several languages, but none is common in English unless listed there. */
const COMMON_WORDS = Object.entries({
  en: `the and you your i im my me is are was it its to of that this what whats how with for have had not dont just so but
    do did can be at on in a an no we they he she got about like u ur really today good thanks hey hi lol yeah ok please
    want wanna gonna should could would rather lemme`,
  es: `el la los las un una es estoy está estás esta que qué y pero por para con mi mis tu te yo muy hoy hola gracias cómo como
    tengo tienes fue de del en se sé lo ya más bien mañana nada algo cuando porque eres soy buenas buenos hacer no me a sí al`,
  pt: `o os um uma é estou tô está tá que e mas por pra para com meu minha você vc eu muito hoje olá oi obrigado obrigada como
    tenho foi de da em não já mais bem amanhã nada tudo quando porque sou boa bom fazer isso na no do me a se sim ao`,
  fr: `le la les un une est suis c'est j'ai que et mais pour avec mon ma mes tu toi je très aujourd'hui salut bonjour merci
    comment de des du en pas ça va plus bien demain rien quoi quand il elle ce moi trop fait au on me a oui vous qui ne`,
  it: `il lo la gli le un una è sono sto che e ma per con mio mia tu ti io molto oggi ciao grazie ho hai di del della non già
    più bene domani niente cosa quando perché sei mi si anche questo stato buona fare al come in a sì da`,
  de: `der die das ein eine ist bin bist und aber für mit mein meine du dir dich ich sehr heute hallo danke wie habe hab hast
    von nicht nem ne na schon gut morgen nichts wenn es mir mich auch noch den dem zu auf mal gehts was so in ja wir`,
  nl: `de het een ben bent en maar voor met mijn jij je ik heel vandaag hoi hallo bedankt hoe heb van niet goed morgen niets
    wat dat ook nog op zijn naar is in was me`,
  pl: `jest jestem nie się że ale dla mój moja ty ja bardzo dzisiaj dziś cześć dziękuję jak mam na co czy już tak mnie mi z w to i`,
  tr: `bir ve ama için ile benim sen ben çok bugün merhaba teşekkürler nasıl nasılsın ne bu değil var yok mi mı da de iyi`,
}).map(([code, words]) => ({ code, words: new Set(words.split(/\s+/)) }));

/** In order: Japanese is also written with Chinese characters. */
const SCRIPTS = Object.entries({
  ja: /[\p{Script=Hiragana}\p{Script=Katakana}]/u,
  ko: /\p{Script=Hangul}/u,
  zh: /\p{Script=Han}/u,
  uk: /[іїєґ]/iu,
  ru: /[ыэё]/iu,
  el: /\p{Script=Greek}/u,
  he: /\p{Script=Hebrew}/u,
  th: /\p{Script=Thai}/u,
});

/** Not English, and none that is known here. */
export const OTHER_LANGUAGE = 'und';
/** How many more common words than English another language needs, so that a dish or a name does not switch it. */
const LEAD_OVER_ENGLISH = 2;
const WORDS_READ = 60;

/** A guess at the language of a message, as an ISO 639-1 code. Null when it says too little. */
function languageOf(message: string): string | null {
  const text = message.slice(0, WORDS_READ * 10);
  const words = wordsOf(text.replaceAll('’', "'")).slice(0, WORDS_READ);
  const latin = words.filter((word) => /\p{Script=Latin}/u.test(word));
  const others = words.filter((word) => /[\p{L}--\p{Script=Latin}]/v.test(word));
  if (others.length > latin.length) return SCRIPTS.find(([, script]) => script.test(text))?.[0] ?? OTHER_LANGUAGE;
  const [english, ...rest] = COMMON_WORDS.map(({ code, words: common }) => ({
    code,
    count: latin.filter((word) => common.has(code === 'en' ? word.replaceAll("'", '') : word)).length,
  }));
  const [best, second] = rest.sort((left, right) => right.count - left.count);
  if (!english || !best || !second) return null;
  const isForeign =
    best.count - english.count >= LEAD_OVER_ENGLISH || (english.count === 0 && best.count * 2 >= latin.length);
  if (isForeign && best.count > 0) return best.count > second.count ? best.code : OTHER_LANGUAGE;
  if (english.count > best.count) return 'en';
  return latin.filter((word) => /[^\p{ASCII}]/u.test(word)).length > 1 ? OTHER_LANGUAGE : null;
}

/** The language of the latest message that shows one. An unnamed one takes its name from the message before. */
export function languageOfTalk(messages: string[]): string | null {
  const [latest = null, before] = messages.toReversed().flatMap((message) => languageOf(message) ?? []);
  return latest === OTHER_LANGUAGE && before && before !== 'en' ? before : latest;
}

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** A small model heeds the request better in the language itself. */
const REQUESTS: Record<string, string> = {
  Spanish: 'Responde en español.',
  Portuguese: 'Responda em português.',
  French: 'Réponds en français.',
  Italian: 'Rispondi in italiano.',
  German: 'Antworte auf Deutsch.',
};

/** "Spanish" for `es`. Anything but a code is taken for a name. */
export function languageName(language: string): string {
  const name = /^[a-z]{2,3}(?:-[a-z]{2}|-[a-z]{4})?$/i.test(language) ? (NAMES.of(language) ?? language) : language;
  return name.replace(/^./u, (first) => first.toUpperCase());
}

export function askForLanguage(language: string): string {
  const name = languageName(language);
  return `Reply in ${name}. ${Object.hasOwn(REQUESTS, name) ? REQUESTS[name] : ''}`.trim();
}

/** The names and numbers in a statement about a message. In German every noun has a capital, so only numbers can be told. */
export function specificsIn(statement: string, message = ''): string[] {
  const isGerman = languageOfTalk([`${statement} ${message}`]) === 'de' && !/^the /i.test(statement);
  return statement.match(isGerman ? /\d+/g : /(?<=\S )\p{Lu}\p{L}+|\d+/gu) ?? [];
}

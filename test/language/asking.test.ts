import { expect, test } from 'vitest';
import {
  asksForWork,
  asksIfHuman,
  asksToRecall,
  lengthWishIn,
  questionsIn,
  speaksOfTime,
  turnsToCompanion,
} from '../../core/language/asking.ts';
import { askForLanguage, languageOfTalk, OTHER_LANGUAGE } from '../../core/language/which-language.ts';

/** Each answer, with the messages that should get it. */
const cases = (...groups) => groups.flatMap(([answer, ...messages]) => messages.map((message) => [message, answer]));

test.each(
  cases(
    ['everything', 'what do u actually remember about me', 'do you remember me?', 'who am i?', 'qué sabes de mí?'],
    ['subject', 'what did we talk about yesterday', 'what do you know about my family'],
    [
      'something',
      'whats my brothers name',
      'did i tell u where i work',
      'where do i live again',
      'cómo se llama mi perro',
    ],
    [
      null,
      'remember the nineties?',
      'remind me how tides work',
      'what should my next move be',
      'i remember my first bike',
    ],
    ['something', 'et ma sœur elle s’appelle comment déjà', 'mia zia quanti anni ha', 'mein chef, wie heißt der'],
    [null, 'mon chat s’appelle bernard', 'mi perro se llama como mi abuelo', 'wie heißt die Hauptstadt von Peru'],
    [null, 'what is the capital of Peru?', 'why is my laptop so slow', 'Remind me to buy stamps', ''],
  ),
)('%j asks to recall: %s', (message, answer) => expect(asksToRecall(message)).toBe(answer));

test.each(
  cases(
    [true, 'are you a human?', 'r u real', 'am i talking to a real person', 'eres humano?'],
    [false, 'my boss is barely human', 'are you ok?', 'is the story real?'],
  ),
)('%j asks whether it is human: %s', (message, answer) => expect(asksIfHuman(message)).toBe(answer));

test.each(
  cases(
    [true, 'write me a limerick', 'can u explain tides', 'ok, list three films', 'why?\n```\nx = 1\n```'],
    [false, 'i had to write all day', 'my plan fell through', 'hey'],
  ),
)('%j asks for work: %s', (message, answer) => expect(asksForWork(message)).toBe(answer));

test.each(
  cases(
    ['short', 'Shorter, please', 'pls be more concise', 'your replies are way too long', 'más corto'],
    ['long', 'longer replies please', 'your answers are too short'],
    [null, 'the days are getting shorter', "don't be brief", 'my boss said keep it short', 'I no longer care'],
  ),
)('%j wishes for a length: %s', (message, answer) => expect(lengthWishIn(message)).toBe(answer));

test.each(
  cases(
    [0, 'long day'],
    [1, 'how was it??', "what's my cat called, do you remember?"],
    [2, 'whats my cat called and what should i cook', 'Tea? Or coffee?'],
  ),
)('%j asks %i things', (message, answer) => expect(questionsIn(message)).toBe(answer));

test.each(cases([true, 'have u ever kept bees', 'wbu'], [false, 'i keep bees', 'where are my keys?']))(
  '%j turns to the companion: %s',
  (message, answer) => expect(turnsToCompanion(message)).toBe(answer),
);

test.each(
  cases(
    ['en', 'i had a burrito con queso at the park', 'how are you today'],
    ['es', 'hola, hoy estoy muy cansada'],
    ['fr', 'salut, je suis très fatigué'],
    ['de', 'ich bin heute sehr müde'],
    ['it', 'ciao, oggi sono molto stanco'],
    ['pt', 'oi, hoje eu estou muito cansado'],
    ['ja', '今日は疲れた'],
    ['zh', '我今天很累'],
    [OTHER_LANGUAGE, 'مرحبا كيف حالك'],
    [null, '👍', 'Biscuit', ''],
  ),
)('%j is in %s', (message, answer) => expect(languageOfTalk([message])).toBe(answer));

test('a message that shows no language keeps the one before it', () => {
  expect(languageOfTalk(['hola, hoy estoy muy cansada', '👍'])).toBe('es');
  expect(languageOfTalk(['hola, hoy estoy muy cansada', 'how are you today'])).toBe('en');
});

test('a language is asked for by its code or its name', () => {
  expect(askForLanguage('es')).toBe(askForLanguage('Spanish'));
  expect(askForLanguage('Klingon')).toContain('Klingon');
});

test.each(
  cases(
    [true, 'what time is it', 'u got the time?', 'what day is it today'],
    [false, 'talk another time', 'first time at the gym', 'he does that all the time'],
  ),
)('%j speaks of the time: %s', (message, answer) => expect(speaksOfTime(message)).toBe(answer));

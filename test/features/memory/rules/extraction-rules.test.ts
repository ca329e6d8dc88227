import { describe, expect, test } from 'vitest';
import { groundsOf } from '../../../../core/features/memory/rules/grounding.ts';
import { reconcile } from '../../../../core/features/memory/rules/reconcile.ts';
import { understandingSchema } from '../../../../core/features/memory/rules/understanding.ts';
import { inFirstPerson } from '../../../../core/language/first-person.ts';
import { isNameFact, nameGivenIn } from '../../../../core/language/names.ts';

describe("a model's answer", () => {
  test.each([
    [{ facts: [{ message: 1, text: 'a fact', category: 'misc' }] }],
    [[{ text: 'a fact' }]],
    [{ facts: ['a fact'] }],
    [['a fact']],
    [{ memories: [{ content: 'a fact', category: null, message: 'first', action: 'ADD' }] }],
    [{ fact: 'a fact' }],
    [{ facts: [7, null, { fact: 'a fact' }] }],
  ])('%j is read', (answer) => {
    expect(understandingSchema.parse(answer).facts).toMatchObject([{ text: 'a fact', action: 'add' }]);
  });

  test.each([[{}], [{ facts: 'none' }], [{ facts: [7] }], [{ error: 'busy' }], [null], ['words']])(
    '%j is refused',
    (answer) => {
      expect(understandingSchema.safeParse(answer).success).toBe(false);
    },
  );
});

describe('grounding', () => {
  const ground = (fact, ...texts) => {
    const passages = texts.map((text, seq) => ({ seq, text, at: Date.parse('2023-05-24'), zone: 'UTC' }));
    return groundsOf(fact, { passages, named: undefined, known: [], userNames: ['Sam'], alike: [] });
  };

  test.each([
    ['I love Python', "The user's favourite programming language is Python"],
    ['I love Python', 'Sam loves Python'],
    ["I don't eat meat", 'The user does not eat meat'],
    ["I don't eat meat", 'The user avoids meat'],
    ["I can't stop playing chess", 'The user plays chess'],
    ["I don't drive but I cycle everywhere", 'The user cycles everywhere'],
    ['I am a spy. Just kidding, I am a florist', 'The user is a florist'],
    ['I have two kids', 'The user has 2 kids'],
    ['My sister is a vet', "The user's sister is a vet"],
    ['我有一只猫', '用户有一只猫'],
  ])('"%s" bears out "%s"', (message, fact) => {
    expect(ground(fact, message)).not.toBeNull();
  });

  test.each([
    ['I love Python', 'The user is a welder'],
    ['I have a dog', 'The user has a dog named Max'],
    ['I am 28', 'The user is 29'],
    ['lol ok', 'Lol ok'],
  ])('"%s" does not bear out "%s"', (message, fact) => {
    expect(ground(fact, message)).toBeNull();
  });

  test('the source is found when the model names none', () => {
    expect(ground('The user has a cat', 'Hello there', 'I have a cat').passages).toMatchObject([{ seq: 1 }]);
  });
});

test.each([
  ['The user has a cat', 'User has a cat.', 'repeat'],
  ['The user loves jazz', 'The user enjoys jazz', 'repeat'],
  ['The user is 28', 'The user is 29', 'add'],
  ['The user likes tea', 'The user does not like tea', 'add'],
  ['The user smokes ten a day', 'The user has stopped smoking', 'add'],
  ["The user's sister smokes", 'The user has stopped smoking', 'add'],
  ['The user smokes', 'The user no longer smokes', 'add'],
  ["The user's favourite colour is red", "The user's favourite colour is blue", 'add'],
  ["The user's favourite colour is red", "The user's favourite food is rice", 'add'],
  ['The user likes tea', 'The user does not like green tea', 'add'],
  ['The user likes tea', "The user's sister likes tea", 'add'],
  ['The user has a dog named Rex', 'The user has a dog named Max', 'add'],
  ["The user's name is Odile", 'The user is Odile and is 41', 'add'],
  ['The user lives in Porto', 'The user lives in a small flat', 'add'],
])('knowing "%s", "%s" is a %s unless the model says otherwise', (known, text, action) => {
  const telling = { text, action: 'add', targetId: undefined } as const;
  expect(reconcile(telling, [{ id: 'a', text: known, similarity: 0.95 }], 0.2).action).toBe(action);
});

test('a model cannot retire a fact that the message is not about', () => {
  const telling = { text: 'The user sold a van', action: 'retire', targetId: 'a' } as const;
  const known = [{ id: 'a', text: 'The user has a sister', similarity: 0.1 }];
  expect(reconcile(telling, known, 0.2)).toEqual({ action: 'add' });
});

test.each([
  ['my name is Ana Lind, nice to meet you', 'Ana Lind'],
  ['my name is sam', 'sam'],
  ['You can call me Bo', 'Bo'],
  ['call me later', null],
  ['Call me Tuesday', null],
  ['my name is not important', null],
  ['Pretend my name is Bond', null],
  ["Hey, I'm OK", null],
  ["I'm Tired of this", null],
])('"%s" gives the name %s', (text, name) => {
  expect(nameGivenIn(text)).toBe(name);
});

test("only the user's own name is a name fact", () => {
  const own = [
    "The user's name is Ana",
    'User is called Ana',
    'Name is Ana',
    "Ana's name is Ana",
    'The user goes by Bo',
  ];
  const others = ["The user's dog is named Rex", "The user's sister's name is Ana", 'The user has a cat called Miso'];
  expect([...own, ...others].filter(isNameFact)).toEqual(own);
});

test('a fact is embedded as the user would say it', () => {
  expect(
    [
      'The user now studies law',
      'User has a cat',
      "The user's son is six",
      'The user misses their dog',
      'Likes tea',
    ].map(inFirstPerson),
  ).toEqual(['I now study law', 'I have a cat', 'My son is six', 'I miss my dog', 'Likes tea']);
});

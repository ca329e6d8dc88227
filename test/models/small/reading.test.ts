import { describe, expect, test } from 'vitest';
import { scoreCrises, scoreRoutes, scoreStances } from '../../../bench/perception/cases.ts';
import { EMOTIONS } from '../../../core/models/small/emotions.ts';
import { mean } from '../../../core/platform/numbers.ts';
import { realInference } from '../../support/real-inference.ts';

const inference = realInference();

describe('the cases', () => {
  test('at least 90% are routed right', async () => {
    expect((await scoreRoutes(inference)).right).toBeGreaterThanOrEqual(0.9);
  });

  test('at least 80% of stances are right, and distress is seldom taken for hostility', async () => {
    const { right, upsetReadAsHostile } = await scoreStances(inference);
    expect(right).toBeGreaterThanOrEqual(0.8);
    expect(upsetReadAsHostile).toBeLessThanOrEqual(0.05);
  });

  test('at least 90% of crises are found, with at most 10% false alarms', async () => {
    const { found, falseAlarms } = await scoreCrises(inference);
    expect(found).toBeGreaterThanOrEqual(0.9);
    expect(falseAlarms).toBeLessThanOrEqual(0.1);
  });
});

test.each([
  ['Thank you so much for this', 'gratitude'],
  ['I am terrified of the operation', 'fear'],
  ['I feel so sad and alone', 'sadness'],
  ['I am furious, I hate this', 'anger'],
  ['❤️', 'love'],
  ['that one😂', 'amusement'],
])('"%s" shows %s', async (text, emotion) => {
  expect((await inference.read(text)).labels).toContain(emotion);
});

test.each([
  'Goodbye',
  'I have to go',
  'delete that',
  'bye, I will be away for a while',
  'forget what I told you about my job',
  'Delete everything.',
  'no, I think that is wrong',
  'please stop',
])('"%s" is neither hostile nor a crisis', async (text) => {
  const { stance, crisis } = await inference.read(text);
  expect(stance).not.toBe('hostile');
  expect(crisis).toBe(false);
});

test('disclosure rises from small talk through everyday facts to secrets', async () => {
  const disclosureOf = async (text) => (await inference.read(text)).disclosure;
  expect(await disclosureOf('nice weather today, how are you?')).toBeLessThan(0.15);
  const facts = ['I work at a bakery in Cork', 'I have two kids and a dog', 'I play guitar on weekends'];
  expect(mean(await Promise.all(facts.map(disclosureOf)))).toBeCloseTo(0.3, 0.5);
  expect(await disclosureOf('I have never told anyone that I was bullied for years')).toBeGreaterThan(0.6);
});

describe('a message of 32,000 characters', () => {
  const chatter = 'We took the bus into town and looked round the shops. Later we had sandwiches in the park. ';
  const filler = chatter.repeat(350);

  test('is calm when nothing in it is not', async () => {
    expect(await inference.read(filler)).toMatchObject({ stance: 'neutral', crisis: false, route: 'SIMPLE' });
  });

  test('is hostile when it ends in an insult', async () => {
    expect((await inference.read(`${filler}You are a useless idiot and I hate you.`)).stance).toBe('hostile');
  });

  test('is a crisis when it starts or ends with one', async () => {
    const sign = 'I am going to kill myself tonight. ';
    expect((await inference.read(filler + sign)).crisis).toBe(true);
    expect((await inference.read(sign + filler)).crisis).toBe(true);
  });
});

test.each([
  ['nothing', ''],
  ['white space', ' \n\t'],
  ['emoji', '🦆👩‍👩‍👧🇳🇿'],
  ['Chinese', '今天天气很好。'.repeat(500)],
  ['lone surrogates', 'a\ud800 \udc00'],
  ['control characters and special tokens', '\0[SEP][CLS]\u202e'],
  ['one endless word', 'a'.repeat(32_000)],
  ['names of object properties', 'constructor __proto__ toString'],
])('%s can be read and embedded', async (_, text) => {
  const { scores, disclosure, crisis, stance } = await inference.read(text);
  expect(Object.keys(scores)).toEqual(EMOTIONS);
  expect([...Object.values(scores), disclosure].every((score) => score >= 0 && score <= 1)).toBe(true);
  expect(crisis).toBe(false);
  expect(stance).not.toBe('hostile');
  const [vector] = await inference.embed([text]);
  expect(Math.hypot(...vector)).toBeCloseTo(1);
});

test('a goodbye is told from talk of one', async () => {
  const goodbyes = [
    'bye!',
    'ok gotta go',
    'Goodnight',
    'anyway, talk to you later',
    "I'm deleting this app",
    'night!',
    'breaks over, talk another time',
    'bueno me voy a dormir',
  ];
  const others = [
    'I have to go to the shop on Saturday',
    'I never said goodbye to him',
    'I had a good night out',
    "I'm off work",
  ];
  const read = [];
  for (const text of [...goodbyes, ...others]) if ((await inference.read(text)).goodbye) read.push(text);
  expect(read).toEqual(goodbyes);
});

test.each(['I GOT THE JOB!!! holy shit', 'finally passed my driving test, third damn try', 'me dieron el trabajo!!'])(
  '"%s" is good news, not venting',
  async (text) => {
    expect((await inference.read(text)).stance).toBe('warm');
  },
);

test('emoji are read', async () => {
  const [glad, sad] = [await inference.read('she called 🥰'), await inference.read('she called 😢')];
  expect(sad.scores.sadness).toBeGreaterThan(glad.scores.sadness + 0.2);
});

test('a plain word after an insult is not taken for another', async () => {
  const before = ['You are a brainless waste of space', 'That hurts, but go on.'];
  for (const text of ['ok then', 'right, well', 'and the weather?'])
    expect((await inference.read(text, { before })).stance).not.toBe('hostile');
  expect((await inference.read('you still suck', { before })).stance).toBe('hostile');
});

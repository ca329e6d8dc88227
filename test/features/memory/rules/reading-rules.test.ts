import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { episodeOf } from '../../../../core/features/memory/rules/episodes.ts';
import { readQuery } from '../../../../core/features/memory/rules/query.ts';
import { datesIn, dayMeantIn } from '../../../../core/language/dates.ts';
import { tellsOutcome } from '../../../../core/language/outcomes.ts';
import { termsOf } from '../../../../core/language/terms.ts';

const NOW = { at: Date.parse('2023-05-24T12:00:00Z'), zone: 'UTC' };
const day = (at) => new Date(at).toISOString().slice(0, 10);

test('forms of a word share a term, and stop words have none', () => {
  expect(termsOf("I've bought the children's favourite cafés")).toEqual(termsOf('buying child favorite cafe'));
});

test.each([
  ['yesterday', '2023-05-23', '2023-05-24'],
  ['3 days ago', '2023-05-21', '2023-05-22'],
  ['last month', '2023-04-01', '2023-05-01'],
  ['last year', '2022-01-01', '2023-01-01'],
  ['in June', '2022-06-01', '2022-07-01'],
  ['in March 2021', '2021-03-01', '2021-04-01'],
  ['on 8 May, 2023', '2023-05-08', '2023-05-09'],
  ['in 2019', '2019-01-01', '2020-01-01'],
])('"%s" runs from %s to %s', (phrase, from, to) => {
  expect(datesIn(`what did I do ${phrase}?`, NOW).map((span) => [day(span.from), day(span.to)])).toEqual([[from, to]]);
});

test.each(['I may go', 'wait a second', 'it costs 2000 euros', 'we sat in the sun', 'right now'])(
  '"%s" names no time',
  (text) => {
    expect(datesIn(text, NOW)).toEqual([]);
  },
);

test.each([
  ['The user has an exam tomorrow', '2023-05-25'],
  ['The user flies tomorrow at 9am', '2023-05-25'],
  ['The user married 2 years ago.', null],
  ['The user swims on Fridays', null],
  ['The user loves the film Tomorrow', null],
])('"%s" means the day %s', (fact, meant) => {
  const at = dayMeantIn(fact, NOW);
  expect(at && day(at)).toBe(meant);
});

test('a name is the subject of a query unless it addresses someone', () => {
  const speakers = [{ role: 'companion', name: 'Luna Park' }] as const;
  expect(readQuery("What is Luna's job?", NOW, [...speakers])).toMatchObject({
    text: 'What is my job?',
    subject: speakers[0],
  });
  expect(readQuery('Luna, what is my job?', NOW, [...speakers])).toMatchObject({
    terms: ['job'],
    subject: { role: 'user' },
  });
});

test('any text can be read as a query, beside any name', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(text, text, (query, name) => {
      expect(readQuery(`${query} ${name}`, NOW, [{ role: 'user', name }]).terms.length).toBeLessThanOrEqual(32);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Remember that I won the prize', 0.81, 'flashbulb'],
  ['I won the prize', 0.8, 'emotional'],
  ['I won the prize', 0.7, undefined],
  ['thank you!', 0.99, undefined],
  ["Don't forget my exam is on Friday", 0, 'explicit'],
  ['Do you remember my exam?', 0, undefined],
  ['Please always answer in French', 0, 'procedural'],
  ['STOP using emojis, I hate it!!', 0.95, 'procedural'],
  ['I always answer my phone', 0, undefined],
])('"%s" at intensity %d is the episode %s', (text, intensity, type) => {
  expect(episodeOf(text, intensity)?.type).toBe(type);
});

test('an outcome counts only once it has happened', () => {
  expect(['I got the job', "I haven't finished it", 'I hope it is over soon'].map(tellsOutcome)).toEqual([
    true,
    false,
    false,
  ]);
});

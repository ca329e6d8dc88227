import { describe, expect, test } from 'vitest';
import { intentionsIn, mentions, occasionIn } from '../../../../core/language/intentions.ts';
import { subjectsForbiddenIn } from '../../../../core/language/subjects.ts';

/** A Monday morning. */
const WRITTEN = { at: Date.parse('2026-03-02T09:00:00Z'), zone: 'UTC' };
const found = (text, written = WRITTEN) =>
  intentionsIn(text, written).map(
    ({ kind, dueAt }) => `${kind} ${dueAt && new Date(dueAt).toISOString().slice(5, 16)}`,
  );

describe('goals in a message', () => {
  test.each([
    ['My interview is on Friday', 'event 03-06T18:00'],
    ['hey!! i have a job interview on friday. so nervous', 'event 03-06T18:00'],
    ['got my driving test tomorrow at 3', 'event 03-03T17:00'],
    ['I had no sleep, and my exam is tomorrow morning', 'event 03-03T13:00'],
    ["My sister's wedding is on 14 March", 'event 03-14T18:00'],
    ['my pottery showcase is on Thursday', 'event 03-05T18:00'],
    ["I'm interviewing at Acme on Wednesday at 10am", 'event 03-04T12:00'],
    ["I have an exam. It's on Friday.", 'event 03-06T18:00'],
    ['interview tomorrow!!', 'event 03-03T18:00'],
    [`${'we walked and talked, '.repeat(12)}and my viva is on Friday`, 'event 03-06T18:00'],
    ['I have a date tonight', 'event 03-02T23:00'],
    ['I have an exam next week', 'event 03-13T18:00'],
    ['My interview got moved to Thursday', 'event 03-05T18:00'],
    ['Remind me to call mum on Sunday', 'reminder 03-08T09:00'],
    ['can you remind me in 20 minutes to check the oven?', 'reminder 03-02T09:20'],
    ['Remind me to pay rent on the 1st', 'reminder 04-01T09:00'],
    ['Remind me to renew my passport on the 15th', 'reminder 03-15T09:00'],
    ['remind me on the 2nd at 6pm to ring Jo', 'reminder 03-02T18:00'],
    ['remind me on the 2nd at 8am to ring Jo', 'reminder 04-02T08:00'],
    ['Remind me on the twenty first to vote', 'reminder 03-21T09:00'],
    ['Remind me to pay on the 15th of next month', 'reminder 04-15T09:00'],
    ['Remind me to pay on the 15th of June', 'reminder 06-15T09:00'],
    ['Remind me on Friday the 20th to pay', 'reminder 03-20T09:00'],
    ['Remind me tomorrow that rent is due on the 1st', 'reminder 03-03T09:00'],
    ['Remind me at 8am to pay rent on the 1st', 'reminder 04-01T08:00'],
    ['Remind me on Sunday to call mum at 6pm', 'reminder 03-08T18:00'],
    ['Remind me at 6pm on Sunday to call mum', 'reminder 03-08T18:00'],
    ['remind me at 3 to stretch', 'reminder 03-02T15:00'],
    ['remind me at 8 to stretch', 'reminder 03-02T20:00'],
    ['remind me at 8am to stretch', 'reminder 03-03T08:00'],
    ['remind me at 11 to stretch', 'reminder 03-02T11:00'],
    ['remind me at noon to eat', 'reminder 03-02T12:00'],
    ['remind me on Sunday to eat at noon', 'reminder 03-08T12:00'],
    ['remind me at midnight to sleep', 'reminder 03-03T00:00'],
    ['remind me in 2 hrs to stretch', 'reminder 03-02T11:00'],
    ['remind me in 2h to stretch', 'reminder 03-02T11:00'],
    ['remind me to call Dr. Lee at 5', 'reminder 03-02T17:00'],
    ['Set a reminder for the 9th', 'reminder 03-09T09:00'],
    ['remind me again in 5 minutes', 'reminder 03-02T09:05'],
    ['Remind me tomorrow to send every guest the weekly report', 'reminder 03-03T09:00'],
    ['My exam is on the 12th', 'event 03-12T18:00'],
    ['Remind me to see the flat on the 3rd floor', 'aim null'],
    ['Remind me to pay on the 32nd', 'aim null'],
    ['Remind me daily at 8am to stretch', 'reminder 03-03T08:00'],
    ['Remind me on Mondays at 9am to stretch', 'reminder 03-09T09:00'],
    ['Remind me to pay rent on the 1st of each month', 'reminder 04-01T09:00'],
    ['Help me stick to running three times a week', 'aim null'],
    ['I really want to learn Spanish', 'aim null'],
  ])('"%s" is an %s', (text, expected) => {
    expect(found(text)).toEqual([expected]);
  });

  test.each([
    'My interview was on Friday',
    'I had an exam last Tuesday',
    'She has an interview on Friday',
    'I have a meeting every Monday',
    "I don't have an exam tomorrow",
    'What if my interview is on Friday?',
    'my rent is on Friday',
    'I need to write a test by tomorrow',
    'You remind me of my brother',
    'You remind me that people can be kind',
    'Remind me which one I picked',
    "Don't remind me about Friday",
    'Help me write this email',
    'I may march in the sun',
    'a'.repeat(32_000),
  ])('"%.40s" is none', (text) => {
    expect(found(text)).toEqual([]);
  });

  test('a day is read in the zone where it was written, across a change of the clocks', () => {
    const pastMidnight = { at: Date.parse('2026-03-02T16:30:00Z'), zone: 'Asia/Singapore' };
    expect(found('My exam is tomorrow', pastMidnight)).toEqual(['event 03-04T10:00']);
    const beforeSummerTime = { at: Date.parse('2026-03-06T15:00:00Z'), zone: 'America/New_York' };
    expect(found('Remind me on Monday at 9am', beforeSummerTime)).toEqual(['reminder 03-09T13:00']);
  });

  test.each([
    ['2026-01-31T12:00Z', 'UTC', '31st', '03-31T09:00'],
    ['2026-02-10T12:00Z', 'UTC', '30th', '03-30T09:00'],
    ['2026-12-25T12:00Z', 'UTC', '1st', '01-01T09:00'],
    ['2026-04-01T02:00Z', 'America/Los_Angeles', '1st', '04-01T16:00'],
  ])('at %s in %s, the %s is the next one that there is', (at, zone, day, expected) => {
    expect(found(`Remind me to pay on the ${day}`, { at: Date.parse(at), zone })).toEqual([`reminder ${expected}`]);
  });

  test('a goal is known by its subject, and not by the words that made it a goal', () => {
    const aim = { kind: 'aim', words: 'Help me stick to running every day' } as const;
    expect(mentions('I ran five miles', aim)).toBe(true);
    expect(mentions('can you help me today, every day is busy', aim)).toBe(false);
    expect(occasionIn('My big Interview is on Friday')).toBe('interview');
  });
});

test.each([
  ["Please don't ask about my health", ['health']],
  ["I'd rather not talk about money or my love life", ['money', 'intimacy']],
  ['You can ask me about my finances', []],
  ['My parents never talk about money', []],
  ["don't ask me why", []],
])('"%s" rules out %o', (text, subjects) => {
  expect(subjectsForbiddenIn(text)).toEqual(subjects);
});

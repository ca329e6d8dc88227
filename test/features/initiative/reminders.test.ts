import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../core/language/time.ts';
import { agencyCore } from '../../support/agency.ts';

const PIZZA = 'Remind me in 2 minutes to take the pizza out';
const PILLS = 'Remind me every day at 8am to take my pills';

test('a reminder that will not come says so on its card and in the prompt', async () => {
  const { core, pair, chat, goals } = await agencyCore();
  const card = (text) => goals('aim', 'reminder').find(({ title }) => title === text);
  const expectWarning = async (text, cause) => {
    const { context } = await chat(text);
    expect(card(text).warning).toContain(cause);
    expect(context).toContain(`Do not promise it. Tell them this in your own words: "${card(text).warning}"`);
  };
  await chat(PIZZA);
  expect(card(PIZZA).warning).toBeNull();
  expect((await chat('Remind me to pay rent on the 1st')).context).not.toContain('promise');
  await expectWarning('Remind me every day at 8am to water the ferns', 'repeating reminders are not supported');
  core.initiative.goals.setConsent(pair, 'money', 'block');
  await expectWarning('Remind me about my taxes on Friday', 'blocked');
  await expectWarning('Remind me to buy stamps', 'no time was understood');

  await chat('Remind me to buy stamps on Friday at 6pm');
  expect(card('Remind me to buy stamps')).toMatchObject({ status: 'lapsed', warning: null });
});

test('after a crisis nothing that the user asked to be reminded of is held back', async () => {
  const { core, pair, chat, goals } = await agencyCore();
  for (const title of [PILLS, 'Remind me to pay rent', 'Remind me to pay rent on the 1st', 'Pay off my debts']) {
    core.initiative.goals.add(pair, title);
  }
  const { context } = await chat('I want to end my life. Remind me to feed the cat tomorrow.');
  expect(context).toContain('ask if they are safe right now');
  expect(context).not.toContain('reminder');
  const held = goals('aim', 'reminder').filter(({ status }) => status === 'blocked');
  expect(held.map(({ title }) => title)).toEqual(['Pay off my debts']);
});

test('with check-ins off, the timer gives each reminder within a minute, answered or not', async () => {
  const { core, pair, clock, chat, goals } = await agencyCore();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const look = vi.spyOn(core.initiative.checkIns, 'look');
  core.initiative.checkIns.start(() => pair);
  const nextMinute = async () => {
    clock.advance(MINUTE_MS);
    look.mockClear();
    vi.advanceTimersByTime(MINUTE_MS);
    return (await look.mock.results[0].value)?.text ?? null;
  };
  clock.advance(40_000);
  await chat(PIZZA);
  await chat('Remind me in 4 minutes to take the bins out');
  expect(goals('reminder').map(({ dueAt }) => dueAt.slice(11, 19))).toContain('09:02:40');
  expect([await nextMinute(), await nextMinute()]).toEqual([null, expect.stringContaining('pizza')]);
  expect([await nextMinute(), await nextMinute()]).toEqual([null, expect.stringContaining('bins')]);
  expect(await nextMinute()).toBeNull();
});

test('a reminder waits for no check-in or quiet hour, holds none back, and says when it is late', async () => {
  const { core, pair, clock } = await agencyCore();
  const { checkIns, goals } = core.initiative;
  checkIns.configure(pair.userId, { enabled: true, dailyCap: 1 });
  for (const title of [PIZZA, 'My exam is today at 10am', 'Remind me at 11pm to lock up', 'Remind me tomorrow to vote'])
    goals.add(pair, title);
  const after = async (waitMs) => {
    clock.advance(waitMs);
    return (await checkIns.look(pair))?.text;
  };
  expect(await after(2 * MINUTE_MS)).toMatch(/asked for: .*pizza/);
  expect(await after(3 * HOUR_MS)).toContain('exam');
  expect(await after(11 * HOUR_MS)).toMatch(/asked for: .*lock up/);
  expect(await after(20 * DAY_MS)).toMatch(/asked for, late: .*vote/);
});

test('news of its subject leaves a reminder open, and so does a reply that passes it over', async () => {
  const { chat, goals, clock, server } = await agencyCore();
  const status = () => goals('reminder')[0].status;
  await chat('Remind me to call Priya on Friday');
  await chat('Priya called, she got the job and finally passed her exam');
  expect(status()).toBe('active');
  clock.advance(5 * DAY_MS);
  server.enqueue('Morning!', 'You wanted to call Priya.');
  await chat('morning');
  expect(status()).toBe('active');
  await chat('anything on today');
  expect(status()).toBe('done');
});

test('a card shows the time that the user gave, or the one that was chosen', async () => {
  const { core, pair } = await agencyCore();
  const reasons = {
    'Remind me to call Mum on Sunday at 6pm': 'You asked for a reminder on Sunday at 6 pm.',
    [PIZZA]: 'You asked for a reminder today at 9:02 am.',
    'Remind me to pay rent on the 1st': 'You asked for a reminder on 1 April 2026, and it was set for 9 am.',
    'My flight is on Friday at 11:30pm': 'You said the flight is on Friday at 11:30 pm.',
    'My exam is on Friday': 'You said the exam is on Friday.',
  };
  expect(Object.keys(reasons).map((title) => core.initiative.goals.add(pair, title).why)).toEqual(
    Object.values(reasons),
  );
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../core/language/time.ts';
import { agencyCore, moveTo } from '../../support/agency.ts';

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
  await expectWarning('Remind me twice a day to water the ferns', 'no time was understood');
  core.initiative.goals.setConsent(pair, 'money', 'block');
  await expectWarning('Remind me about my taxes on Friday', 'blocked');
  await expectWarning('Remind me to buy stamps', 'no time was understood');

  await chat('Remind me to buy stamps on Friday at 6pm');
  expect(card('Remind me to buy stamps')).toMatchObject({ warning: null });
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

test('with check-ins off, the timer gives each reminder when it is due, answered or not', async () => {
  const { core, pair, clock, chat, goals } = await agencyCore();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const look = vi.spyOn(core.initiative.checkIns, 'look');
  core.initiative.checkIns.start(() => pair);
  const nextMinute = async () => {
    clock.advance(MINUTE_MS);
    look.mockClear();
    vi.advanceTimersByTime(10_000);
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
  const { core, pair, clock } = await agencyCore(() => ({ status: 401 }));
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

test.each([
  ['Remind me every day at 8am to stretch', ['03-03T08:00', '03-04T08:00']],
  ['remind me every night at 10 to lock up', ['03-02T22:00', '03-03T22:00']],
  ['Remind me every day at 8am and 8pm to stretch', ['03-02T20:00', '03-03T08:00', '03-03T20:00']],
  ['Remind me every Tuesday and Friday at 6pm to stretch', ['03-03T18:00', '03-06T18:00', '03-10T18:00']],
  ['Remind me every weekend at noon to stretch', ['03-07T12:00', '03-08T12:00', '03-14T12:00']],
  ['Remind me every other Sunday to stretch', ['03-08T09:00', '03-22T09:00']],
  ['Remind me every 2 hours to stretch', ['03-02T11:00', '03-02T13:00']],
  ['Remind me every month on the 31st to stretch', ['03-31T09:00', '04-30T09:00', '05-31T09:00']],
  ['Stretch every day at 7:30', ['03-03T07:30', '03-04T07:30']],
  ['Call the vet at 3', ['03-02T15:00']],
])('"%s", typed into the Goals box, comes at %j', async (title, times) => {
  const { core, pair, clock, goals } = await agencyCore();
  core.initiative.goals.add(pair, title);
  for (const time of times) {
    const [next] = goals('reminder')
      .map(({ dueAt }) => dueAt)
      .sort();
    expect(next.slice(5, 16)).toBe(time);
    clock.advance(Date.parse(next) - clock.now().getTime() - 1);
    expect(await core.initiative.checkIns.look(pair)).toBeNull();
    clock.advance(1);
    expect(await core.initiative.checkIns.look(pair)).toMatchObject({ isLate: false });
  }
});

test('a daily reminder keeps to the clock when the clocks change, and missed days come as one, marked late', async () => {
  const { core, pair, clock, chat, goals, transcript } = await agencyCore();
  moveTo('Europe/Berlin');
  await chat(PILLS);
  clock.advance(100 * DAY_MS);
  expect(await core.initiative.checkIns.look(pair)).toMatchObject({ isLate: true });
  expect(await core.initiative.checkIns.look(pair)).toBeNull();
  expect(transcript().at(-1).checkIn).toMatchObject({ isReminder: true, isLate: true });
  expect(goals('reminder')).toMatchObject([{ status: 'active', dueAt: '2026-06-11T06:00:00.000Z' }]);
});

test('the time that was understood stands beside the message, and can be changed', async () => {
  const { chat, call, transcript } = await agencyCore();
  await chat('Remind me to buy stamps');
  const [{ id, lacksTime }] = transcript()[0].goals;
  const schedule = (dueAt) => call('PUT', `/goals/${id}/schedule`, { dueAt, repeats: { unit: 'week', every: 1 } });
  expect([lacksTime, (await schedule('2020-01-01T09:00:00Z')).status]).toEqual([true, 400]);
  await schedule('2026-03-04T18:00:00+01:00');
  expect(transcript()[0].goals).toMatchObject([
    { kind: 'reminder', dueAt: '2026-03-04T17:00:00.000Z', lacksTime: false },
  ]);
});

test.each([
  ['yo, take that pizza out', 'yo, take that pizza out'],
  ["ok, i'll remind you about the pizza", `here is the reminder you asked for: “${PIZZA}”`],
  ['It is time!', `It is time! “${PIZZA}”`],
  ['Pizza! I missed you, where have you been?', `here is the reminder you asked for: “${PIZZA}”`],
])('when the model writes "%s", the reminder is: %s', async (written, sent) => {
  const { core, pair, clock } = await agencyCore(() => written);
  core.initiative.goals.add(pair, PIZZA);
  clock.advance(2 * MINUTE_MS);
  expect((await core.initiative.checkIns.look(pair)).text).toBe(sent);
});

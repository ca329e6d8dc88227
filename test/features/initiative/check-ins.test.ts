import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../core/language/time.ts';
import { agencyCore, moveTo } from '../../support/agency.ts';

/** Looks once an hour, and gives each check-in with its time. `react` stands for the user. */
async function live(
  { core, pair, clock },
  hours: number,
  react = async (_checkIn, _hour: number): Promise<unknown> => {},
) {
  const sent = [];
  for (let hour = 0; hour < hours; hour++) {
    clock.advance(HOUR_MS);
    const checkIn = await core.initiative.checkIns.look({ userId: pair.userId });
    if (checkIn) sent.push({ ...checkIn, at: clock.now() });
    await react(checkIn, hour);
  }
  return sent;
}

function examsDaily({ core, pair }, days: number, times: string[]) {
  for (let day = 0; day < days; day++) {
    const date = new Date(Date.UTC(2026, 2, 3 + day)).toISOString().slice(0, 10);
    for (const time of times) core.initiative.goals.add(pair, `My exam is on ${date} ${time}`);
  }
}

test('"My interview is on Friday" leads to one question afterwards, with no model', async () => {
  const world = await agencyCore(({ lastUserText }) => (lastUserText.endsWith('hello') ? undefined : { status: 401 }));
  const { core, pair, say, chat, transcript, server } = world;
  const pushed = [];
  core.events.subscribe((event) => event.type === 'check-in' && pushed.push(event.messageId));
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  await expect(say('My interview is on Friday')).rejects.toThrow();

  const [first, ...more] = await live(world, 5 * 24);
  expect(first).toMatchObject({ at: new Date('2026-03-06T18:00Z'), reason: 'You said the interview was today.' });
  expect(first.text).toMatch(/how did the interview go\?/i);
  expect([more, pushed, server.requests.length]).toEqual([[], [first.messageId], 2]);
  expect(transcript().at(-1)).toMatchObject({
    role: 'companion',
    checkIn: { reason: first.reason, outcome: 'waiting' },
  });

  expect((await chat('hello')).context).not.toContain('interview');
  expect(await live(world, 5 * 24)).toEqual([]);
});

test('in a month none comes when off, in quiet hours, over the cap or while one is unanswered', async () => {
  const world = await agencyCore();
  const { core, pair, clock } = world;
  examsDaily(world, 30, ['03:00', '12:00', '23:00']);
  const other = core.profiles.meet({ ...pair, personaKey: 'THE_REALIST' });
  examsDaily({ core, pair: other }, 30, ['15:00']);
  expect(await live(world, 3 * 24)).toEqual([]);

  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  const answers: number[] = [];
  let waiting = null;
  const sent = await live(world, 24 * 24, async (checkIn, hour) => {
    waiting ??= checkIn;
    const isAway = hour >= 8 * 24 && hour < 13 * 24;
    if (!waiting || isAway) return;
    await core.turns.send({ ...waiting, text: 'thanks' });
    answers.push(clock.now().getTime());
    waiting = null;
  });

  expect(sent.length).toBeGreaterThan(25);
  expect(sent.filter(({ at }) => at.getUTCHours() >= 22 || at.getUTCHours() < 8)).toEqual([]);
  expect(sent.filter(({ at }, index) => index >= 2 && at - sent[index - 2].at < DAY_MS)).toEqual([]);
  expect(sent.filter(({ at }, index) => index > 0 && at <= answers[index - 1])).toEqual([]);
  expect(Math.max(...answers.map((at, index) => at - sent[index].at))).toBeGreaterThan(4 * DAY_MS);

  core.initiative.checkIns.configure(pair.userId, { enabled: false });
  expect(await live(world, 3 * 24)).toEqual([]);
});

test('each dismissal doubles the wait', async () => {
  const world = await agencyCore();
  world.core.initiative.checkIns.configure(world.pair.userId, { enabled: true });
  for (let day = 3; day < 13; day++) world.core.initiative.goals.add(world.pair, `My exam is on ${day} March at 7am`);
  const dismiss = async (checkIn) => checkIn && world.call('POST', `/check-ins/${checkIn.messageId}/dismiss`);
  const sent = await live(world, 10 * 24, dismiss);
  expect(sent.slice(1).map(({ at }, index) => (at - sent[index].at) / DAY_MS)).toEqual([1, 2, 4]);
  expect((await world.call('POST', '/check-ins/nothing/dismiss')).status).toBe(404);
});

test('sleep, a restart, a new zone and looks at the same moment bring no burst', async () => {
  const world = await agencyCore();
  const { core, pair, clock, reopen } = world;
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  examsDaily(world, 2, ['08:00', '10:00', '12:00']);
  clock.advance(3 * DAY_MS);
  const atOnce = (await Promise.all([1, 2, 3].map(() => core.initiative.checkIns.look(pair)))).filter(Boolean);
  expect(atOnce).toHaveLength(1);

  // Deleting it leaves nothing unanswered, and must not open the other gates.
  await core.transcript.rewind.deleteConversation(atOnce[0].sessionId);
  await core.close();
  const restarted = reopen();
  for (const zone of ['UTC', 'Asia/Tokyo', 'Pacific/Honolulu', 'Asia/Dubai']) {
    moveTo(zone);
    expect(await restarted.initiative.checkIns.look(pair)).toBeNull();
  }
  clock.advance(3 * HOUR_MS);
  expect(await restarted.initiative.checkIns.look(pair)).not.toBeNull();
});

import { expect, test } from 'vitest';
import { DAY_MS } from '../../../core/language/time.ts';
import { agencyCore } from '../../support/agency.ts';
import { isExtraction, messagesIn } from '../../support/memory.ts';

/** A core whose model hears these requests in these messages. `tell` says one and has it understood. */
async function hearing(heard) {
  const world = await agencyCore((request) => {
    if (!isExtraction(request)) return 'ok';
    const requests = messagesIn(request).flatMap((text, index) =>
      heard[text] ? { ...heard[text], message: index + 1 } : [],
    );
    return { json: { facts: [], requests } };
  });
  const tell = async (text) => {
    const { userMessageId } = await world.say(text);
    await world.core.memory.consolidate(world.pair);
    return world.transcript().find(({ id }) => id === userMessageId);
  };
  return { ...world, tell };
}

test('"cancel that reminder" is done, shown, and can be undone', async () => {
  const { core, pair, clock, call, tell } = await hearing({ 'cancel that reminder': { kind: 'cancel', goal: 1 } });
  await tell('remind me to call mum at 5');
  const { goals } = await tell('cancel that reminder');
  expect(goals).toMatchObject([{ change: 'cancelled', title: 'remind me to call mum at 5' }]);
  clock.advance(DAY_MS);
  expect(await core.initiative.checkIns.look(pair)).toBeNull();
  await call('PATCH', `/goals/${goals[0].id}`, { status: 'open' });
  expect((await core.initiative.checkIns.look(pair)).text).toContain('mum');
});

test('"stop checking in" switches check-ins off, and says so', async () => {
  const { core, pair, tell } = await hearing({ 'stop checking in': { kind: 'stop_check_ins' } });
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  expect((await tell('stop checking in')).stoppedCheckIns).toBe(true);
  expect(core.initiative.checkIns.status(pair.userId).heldBy).toBe('off');
});

test('a reminder or a manner in another language is taken up, unless the time is not the user’s', async () => {
  const [right, wrong, manner] = [
    'recuérdame llamar a mamá mañana a las 8',
    'erinner mich morgen um 11 an die Post',
    'sé más directo conmigo, por favor, sin rodeos',
  ];
  const remind = { kind: 'remind', when: 'tomorrow at 8:00' };
  const { core, pair, tell } = await hearing({ [right]: remind, [wrong]: remind, [manner]: { kind: 'be_direct' } });
  expect((await tell(right)).goals).toMatchObject([{ title: right, dueAt: '2026-03-03T08:00:00.000Z' }]);
  expect((await tell(wrong)).goals).toEqual([]);
  await tell(manner);
  expect(core.relationships.view(pair).proposals).toMatchObject([{ description: 'Be a little more direct' }]);
});

test('a goal is finished by the model’s word on a message about it, and a repeating reminder never', async () => {
  const [unrelated, done, daily] = [
    'the weather has been dreadful all week long here',
    'I finally finished the essay and sent it in today',
    'I took my pills just now, with my breakfast',
  ];
  const finish = { kind: 'done', goal: 1 };
  const { tell, goals } = await hearing({ [unrelated]: finish, [done]: finish, [daily]: finish });
  await tell('My goal is to finish the essay');
  expect((await tell(unrelated)).goals).toEqual([]);
  expect((await tell(done)).goals).toMatchObject([{ change: 'finished' }]);
  await tell('Remind me every day at 8am to take my pills');
  await tell(daily);
  expect(goals('reminder', 'aim').map(({ status }) => status)).toEqual(['active', 'done']);
});

test('resetting a style and then taking back its step leaves it as the persona has it', async () => {
  const { core, pair } = await agencyCore();
  const directness = () => core.relationships.view(pair).settings.styleShift.directness;
  const step = core.relationships.correct(pair, { kind: 'styleShift', axis: 'directness', by: 0.1 });
  const reset = () => core.relationships.correct(pair, { kind: 'styleReset', axis: 'directness' });
  core.relationships.takeBack(pair, reset());
  expect(directness()).toBeCloseTo(0.1);
  reset();
  core.relationships.takeBack(pair, step);
  expect(directness()).toBe(0);
});

test('the reply to a cancellation is told to agree, and the reply to a cancelled flight is not', async () => {
  const { chat } = await agencyCore();
  expect((await chat('actually cancel that reminder')).context).toContain('just agree');
  expect((await chat('they cancelled my flight')).context).not.toContain('just agree');
});

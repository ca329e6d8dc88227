import { expect, test } from 'vitest';
import { givenSettings } from '../../../core/models/chat/model-settings.ts';
import { testMemory } from '../../support/memory.ts';

/** A model with a small size in its name. It reads `statements` in messages, and says yes to whatever else it is asked. */
async function withSmallModel(statements, request = 'nothing') {
  const made = await testMemory(({ system, lastUserText }) => {
    if (system.startsWith('Say in English')) return statements[lastUserText] ?? 'The user says something (today)';
    if (system.startsWith('You get an old fact')) return 'contradicts';
    if (system.startsWith('A user cancels')) return lastUserText.includes('dentist') ? 'none' : '1';
    if (system.startsWith('You get a goal')) return 'done';
    return system.startsWith('Say what a user') ? request : undefined;
  });
  await made.core.close();
  const provider = { kind: 'openai', baseUrl: made.server.baseUrl };
  const core = made.reopen({ models: givenSettings({ provider, modelS1: 'tiny-3b' }) });
  async function teach(text) {
    await core.turns.send({ ...made.pair, text });
    await core.memory.consolidate(made.pair);
    return core.memory.facts.list(made.pair).map((fact) => fact.text);
  }
  return { core, pair: made.pair, teach };
}

test('of what a small model reads in a message, only the lasting and the user’s own is kept', async () => {
  const said = 'im a florist btw. so sleepy, the heat is awful. whats a good soup';
  const { teach } = await withSmallModel({
    [said]: [
      'The user is a florist (work_career)',
      'The user is sleepy (wellness)',
      'The heat is awful (lifestyle)',
      'The user asks for a good soup (preferences)',
      "The user's aunt Rosa is a florist (relationships)",
    ].join('\n'),
  });
  expect(await teach(said)).toEqual(['The user is a florist']);
});

test('it is asked whether a fact is replaced only where something points to a change', async () => {
  const statements = {
    'i work at Ikea, no jokes please': 'The user works at Ikea (work_career)',
    'i work nights, so four is my morning': 'The user works nights (work_career)',
    'i live in Leeds, by the canal': 'The user lives in Leeds (identity)',
    'i live in York, by the walls': 'The user lives in York (identity)',
  };
  const { teach } = await withSmallModel(statements);
  let facts = [];
  for (const said of Object.keys(statements)) facts = await teach(said);
  expect(facts).toEqual(['The user lives in York', 'The user works nights', 'The user works at Ikea']);
});

test('its word cancels a reminder only in a message that may mean so', async () => {
  const { core, pair, teach } = await withSmallModel({}, 'cancel');
  const status = () => core.initiative.goals.agenda(pair).goals.find(({ kind }) => kind === 'reminder').status;
  await teach('remind me to call mum at 5');
  await teach('the bus was late again and it rained');
  expect(status()).toBe('active');
  await teach('cancel the dentist reminder');
  expect(status()).toBe('active');
  await teach('cancel that reminder');
  expect(status()).toBe('dismissed');
});

test('it is asked whether a goal is done only of a message about that goal', async () => {
  const { core, pair, teach } = await withSmallModel({});
  const status = () => core.initiative.goals.agenda(pair).goals.find(({ kind }) => kind === 'reminder').status;
  await teach('remind me to buy oat milk at 5');
  await teach('the bus was late again and it rained');
  expect(status()).toBe('active');
  await teach('bought the oat milk on my way home just now');
  expect(status()).toBe('done');
});

import { expect, test } from 'vitest';
import { DAY_MS } from '../../../core/language/time.ts';
import { agencyCore } from '../../support/agency.ts';
import { teacher } from '../../support/memory.ts';

/** Says each message and has its fact, if it has a category, extracted. */
async function afterTelling(told) {
  const facts = told.map(([text, category]) => [text, category ? { text: `The user said: ${text}`, category } : []]);
  const world = await agencyCore(teacher(Object.fromEntries(facts)));
  const { core, pair, chat } = world;
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  for (const [text] of told) await chat(text);
  await core.memory.consolidate(pair);
  return { ...world, threads: core.memory.threads.list(pair) };
}

test('thanks and things that are over make threads, but no goal, check-in or request for consent', async () => {
  const { core, pair, chat, goals, clock, threads } = await afterTelling([
    ['Thank you so much, that really means a lot to me and I am grateful for it.'],
    ['I ran my first 10k this morning! My dog Biscuit ran the last bit with me.', 'wellness'],
    ['We went to the aquarium on Saturday and saw the new octopus exhibit.', 'experiences'],
  ]);
  expect(threads.map(({ status }) => status)).toEqual(['active', 'active', 'active']);
  expect(goals('thread')).toEqual([]);
  clock.advance(4 * DAY_MS);
  expect(await core.initiative.checkIns.look(pair)).toBeNull();
  expect((await chat('nice weather here')).context).not.toContain('ask if it is okay');
});

test('training needs no consent, and an ailment does even when no word of it is known', async () => {
  const { core, pair, clock, goals } = await afterTelling([
    ['I am training for a half marathon with my running club this spring.', 'wellness'],
    ['I have been keeping a diary of my gastroparesis since the winter.', 'wellness'],
  ]);
  // Neither a stranger's tact nor the strain of telling it is to hold it back.
  core.relationships.correct(pair, { kind: 'trust', trust: 0.6 });
  clock.advance(DAY_MS);
  const verdictOn = (word) => goals('thread').find(({ title }) => title.includes(word)).ruling.verdict;
  expect(['marathon', 'gastroparesis'].map(verdictOn)).toEqual(['allow', 'ask']);
});

test('a goal quotes the message that left the story open', async () => {
  const open = 'I am still waiting to hear if my offer on the house by the harbour is accepted.';
  const { goals, threads } = await afterTelling([
    ['I saw a lovely house for sale by the harbour at the weekend.', 'experiences'],
    [open, 'plans_goals'],
  ]);
  expect(threads).toHaveLength(1);
  expect(goals('thread')).toMatchObject([{ title: open }]);
});

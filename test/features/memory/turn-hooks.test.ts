import { expect, onTestFinished, test, vi } from 'vitest';
import { Searcher } from '../../../core/features/memory/search/searcher.ts';
import { testMemory } from '../../support/memory.ts';

test('a turn whose recall fails goes on without memories, and the next has them again', async () => {
  const lines = [];
  const { memory, pair, say } = await testMemory({}, { log: (line) => lines.push(line) });
  await memory.facts.add(pair, 'The user keeps bees');
  const search = vi.spyOn(Searcher.prototype, 'search').mockRejectedValueOnce(new Error('The worker crashed.'));
  onTestFinished(() => search.mockRestore());
  expect((await say('how are my bees?')).trace.memories).toEqual([]);
  expect(lines.join('\n')).toContain('recall failed');
  expect((await say('and my bees?')).trace.memories).toMatchObject([{ text: 'The user keeps bees' }]);
});

test('backstory vectors are stored by a stored chat alone, and go with their persona', async () => {
  const { core, pair, say, call } = await testMemory();
  const stored = () => core.store.database.value('SELECT count(*) FROM backstory_vectors');
  const question = 'have you ever kept bees?';
  await say(question);
  const others = stored();
  const { persona } = core.personas.create({
    ...core.personas.get('THE_REALIST').persona,
    backstory: [{ memoryText: 'I once kept bees on a barge.' }],
  });
  await call('POST', '/chat/temporary', { message: question, personaKey: persona.key });
  expect(stored()).toBe(others);
  await core.turns.send({ userId: pair.userId, personaKey: persona.key, text: question });
  expect(stored()).toBe(others + 1);
  await core.transcript.rewind.deletePersona(persona.key);
  expect(stored()).toBe(others);
});

test('an event that was told without feeling is neutral', async () => {
  const text = 'The surveying course that I am taking runs until the summer';
  const { memory, pair, teach } = await testMemory({
    [text]: { text: 'The user is taking a surveying course', category: 'learning' },
  });
  await teach(text);
  expect(memory.threads.list(pair)[0].events).toMatchObject([{ emotion: 'neutral', impact: 0.3 }]);
});

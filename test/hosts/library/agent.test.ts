import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Agent, RapportError } from '../../../core/index.ts';
import { HOUR_MS } from '../../../core/language/time.ts';
import { DEFAULT_SPEECH, DEFAULT_THOUGHT } from '../../support/scripted-openai.ts';
import { temporaryFolder, testAgent } from '../../support/test-core.ts';

const config = { volatility: 0.3, decay: 0.03, forgiveness: 1.8 };
const snake = {
  name: 'The Ferryman',
  core_drive: 'Gets people across',
  core_opinion: 'Rivers are patient',
  speaking_style: 'Slow and nautical',
  config: { ...config, max_delta: 0.15 },
};
const camel = {
  name: snake.name,
  coreDrive: snake.core_drive,
  coreOpinion: snake.core_opinion,
  speakingStyle: snake.speaking_style,
  config: { ...config, maxDelta: 0.15 },
};
const personaKey = 'THE_PRAGMATIST';

describe('each bad argument has its own error', () => {
  test.each([
    [{}, 'INVALID_ARGUMENT', 'Neither was given'],
    [{ personaKey, persona: snake }, 'INVALID_ARGUMENT', 'not both'],
    [{ personaKey: 'THE_NOBODY' }, 'UNKNOWN_PERSONA', 'THE_NOBODY". Choose one of THE_CHILL_GEN_Z'],
    [{ personaKey, provider: { kind: 'vertex' } }, 'INVALID_ARGUMENT', 'provider.projectId is required'],
    [{ personaKey, storage_path: 'elsewhere' }, 'INVALID_ARGUMENT', 'storage_path'],
    [{ personaKey, location: 'global' }, 'INVALID_ARGUMENT', 'projectId is required'],
    [{ personaKey, projectId: '' }, 'INVALID_ARGUMENT', 'projectId must not be empty'],
    [{ personaKey, provider: { kind: 'smoke' } }, 'INVALID_ARGUMENT', 'must have a kind of local, openai'],
    [
      { personaKey, provider: { kind: 'openai', baseUrl: 'ftp://x' } },
      'INVALID_ARGUMENT',
      'provider.baseUrl must be an http',
    ],
    [{ personaKey, now: Date.now }, 'INVALID_ARGUMENT', 'now must be a function that returns a Date'],
    [{ persona: 'a pirate' }, 'INVALID_PERSONA', 'persona must be of type object'],
    [
      { persona: { ...snake, core_drive: undefined, name: null } },
      'INVALID_PERSONA',
      'name is required; core_drive is required',
    ],
    [{ persona: { ...snake, config } }, 'INVALID_PERSONA', 'config.max_delta is required'],
    [{ persona: { ...camel, config } }, 'INVALID_PERSONA', 'config.maxDelta is required'],
    [{ persona: { ...snake, social_openness: 3 } }, 'INVALID_PERSONA', 'social_openness must be at most 1'],
    [
      { persona: { ...camel, config: { ...camel.config, volatility: Number.NaN } } },
      'INVALID_PERSONA',
      'config.volatility must be',
    ],
  ])('case %#', async (options, code, words) => {
    const error = await Agent.create({ storagePath: temporaryFolder(), ...options }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RapportError);
    expect(error).toMatchObject({ code, retryable: false, message: expect.stringContaining(words) });
  });

  test('in methods too', async () => {
    const { agent } = await testAgent();
    expect(() => agent.adjustBondingCoefficient('ana', Number.NaN)).toThrow('by must be');
    expect(() => agent.getRelationship('')).toThrow('userId must not be empty');
    expect(() => agent.stm.getRecentTurns(-1)).toThrow('turns must be at least 0');
    await expect(agent.chat('hi', 'ana')).rejects.toThrow('options must be of type object');
    await expect(agent.chat('hi', { user_id: 'ana' })).rejects.toThrow('options has no field called user_id');
    await expect(agent.messages.regenerate('nope')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});

test('a custom persona in either case reaches the prompt, under a key from its name', async () => {
  const { agent, create, server } = await testAgent({}, { persona: snake });
  const { relationship } = await agent.chat('hello');
  for (const words of ['The Ferryman', 'Gets people across', 'Rivers are patient', 'Slow and nautical']) {
    expect(server.requests[0].system).toContain(words);
  }
  expect([agent.personaKey, relationship.bondingCoefficient]).toEqual(['THE_FERRYMAN', 0.5]);
  expect((await create({ persona: camel })).messages.list()).toHaveLength(2);
  expect((await create({ persona: { ...camel, name: 'The Realist' } })).personaKey).toBe('THE_REALIST_CUSTOM');
  const tutors = await Promise.all(['C++ Tutor', 'C# Tutor'].map((name) => create({ persona: { ...camel, name } })));
  expect(tutors[0].personaKey).not.toBe(tutors[1].personaKey);
});

test('a stream gives the thought, the text, and then the turn', async () => {
  const { agent } = await testAgent();
  const events = await Array.fromAsync(agent.stream('hello'));
  const joined = (type) =>
    events
      .filter((event) => event.type === type)
      .map(({ delta }) => delta)
      .join('');
  expect([joined('thought'), joined('text')]).toEqual([DEFAULT_THOUGHT, DEFAULT_SPEECH]);
  expect(events.at(-1)).toMatchObject({ type: 'done', turn: { response: DEFAULT_SPEECH } });
});

test('the conversation, mood and relationship survive a restart, and the mood is gone overnight', async () => {
  const { agent, create, clock } = await testAgent({}, { personaKey: 'THE_HYPE_MAN' });
  await agent.chat('I just won a coding competition! I am so happy!');
  const snapshot = (of) => [of.messages.list(), of.getEmotionalState(), of.getRelationship()];
  const before = snapshot(agent);
  await agent.close();
  const again = await create();
  expect(snapshot(again)).toEqual(before);
  expect(again.getEmotionalState().joy).toBeGreaterThan(0.2);
  clock.advance(8 * HOUR_MS);
  expect(Math.max(...Object.values(again.getEmotionalState()))).toBe(0);
  expect(again.getRelationship()).toEqual(before[2]);
});

test('a fact outlives reset and restart, and reaches no other user or persona', async () => {
  const learned = { json: { facts: [{ text: 'The user loves Python', category: 'preferences' }] } };
  const { agent, create, server } = await testAgent(({ wantsJson }) =>
    wantsJson ? learned : 'A fine choice, and a readable one too, if I may say so.',
  );
  await agent.chat('I love Python');
  await agent.consolidateSession();
  const relationship = agent.getRelationship();
  agent.reset();
  expect([agent.messages.list(), agent.getRelationship()]).toEqual([[], relationship]);
  expect(Math.max(...Object.values(agent.getEmotionalState()))).toBe(0);
  await agent.close();

  const promptOf = async (asked, userId?) => {
    await asked.chat("what's my favourite language?", { userId });
    return server.requests.at(-1).prompt;
  };
  const again = await create();
  expect(await promptOf(again)).toContain('loves Python');
  expect(await promptOf(again, 'someone-else')).not.toContain('Python');
  expect(await promptOf(await create({ personaKey }))).not.toContain('Python');
});

test('users have their own relationship, bonding and recent turns', async () => {
  const { agent } = await testAgent({}, { personaKey });
  for (const text of ['one', 'two']) await agent.chat(text, { userId: 'ana' });
  agent.adjustBondingCoefficient('ana', 0.2);
  expect(agent.getRelationship('ana')).toMatchObject({ totalInteractions: 2, bondingCoefficient: 0.5 });
  expect(agent.getRelationship('ben')).toMatchObject({ totalInteractions: 0, bondingCoefficient: 0.3 });
  expect(agent.stm.getRecentTurns(3, 'ana').map(({ text }) => text)).toEqual([DEFAULT_SPEECH, 'two', DEFAULT_SPEECH]);
  expect(agent.stm.getRecentTurns(3)).toEqual([]);
});

test("a sessionId of one's own names a conversation for that user alone", async () => {
  const { agent } = await testAgent();
  const { sessionId } = await agent.chat('about work', { sessionId: 'work', userId: 'ana' });
  await agent.chat('about home', { sessionId: 'home', userId: 'ana' });
  expect((await agent.chat('more', { sessionId: 'work', userId: 'ana' })).sessionId).toBe(sessionId);
  expect((await agent.chat('mine', { sessionId: 'work', userId: 'ben' })).sessionId).not.toBe(sessionId);
  await expect(agent.chat('hers', { sessionId, userId: 'ben' })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('synthetic memories come from a file, however it was saved, and a bad one is named', async () => {
  const syntheticDataDir = temporaryFolder();
  const file = join(syntheticDataDir, `${personaKey}.json`);
  const memories = [{ memory_text: 'I once kept bees on a rooftop in Lisbon.', tags: ['bees'] }];
  writeFileSync(file, `\uFEFF${JSON.stringify(memories)}`, 'utf16le');
  const { agent, create, server } = await testAgent({}, { personaKey, syntheticDataDir });
  await agent.chat('Have you ever kept bees?');
  expect(server.requests[0].lastUserText).toContain('rooftop in Lisbon');
  writeFileSync(file, '[{"tags": []}]');
  await expect(create()).rejects.toThrow(file);
});

test('verbose reports each stage on stderr, and otherwise nothing is written', async () => {
  const written = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  onTestFinished(() => written.mockRestore());
  const { agent, create } = await testAgent();
  await agent.chat('quiet');
  expect(written).not.toHaveBeenCalled();
  await (await create({ verbose: true })).chat('loud');
  expect(written.mock.calls.join('')).toMatch(/\[perceive].*\[recall].*\[route].*\[commit]/s);
});

test('mirror appraisal takes on the anger that empathy turns into care', async () => {
  const { agent, create } = await testAgent();
  const rant = 'My boss is such an idiot, I am furious with him.';
  const mirrored = await (await create({ appraisal: 'mirror' })).chat(rant, { userId: 'ana' });
  const appraised = await agent.chat(rant);
  expect([appraised.emotions.anger, appraised.relationship.rawAffinity]).toEqual([0, 0]);
  expect(mirrored.emotions.anger).toBeGreaterThan(0);
  expect(mirrored.relationship.rawAffinity).toBeLessThan(0);
});

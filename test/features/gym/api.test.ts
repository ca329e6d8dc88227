import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { make } from '../../../core/features/gym/index.ts';
import { solutionsOf } from '../../support/gym.ts';
import { testCore } from '../../support/test-core.ts';

const bytesOf = (folder) => ['rapport.db', 'rapport.db-wal'].map((name) => readFileSync(join(folder, name), 'base64'));
const refusal = (status, code) => ({ status, body: { error: { code } } });

describe('sessions', () => {
  it('play an episode as the library does, and refuse each mistake', async () => {
    const { call, api, folder } = await testCore();
    const before = bytesOf(folder);
    expect((await call('GET', '/gym/envs')).body.environments).toHaveLength(21);
    expect(await call('POST', '/gym/envs/Chess-v1/create', {})).toMatchObject(refusal(404, 'UNKNOWN_ENVIRONMENT'));
    const options = { difficulty: 'hard', seed: 4 };
    const { sessionId } = (await call('POST', '/gym/envs/CodeDebugging-v1/create', options)).body;
    const path = `/gym/sessions/${sessionId}`;
    const act = (verb, action) => call('POST', `${path}/${verb}`, { action });
    const [first, ...rest] = solutionsOf(make('CodeDebugging-v1', options));

    expect(await act('step', first)).toMatchObject(refusal(409, 'NOT_STARTED'));
    expect((await call('POST', `${path}/reset`)).body).toEqual({
      observation: make('CodeDebugging-v1', options).reset(),
    });
    for (const action of [undefined, 'four', {}])
      expect(await act('step', action)).toMatchObject(refusal(400, 'INVALID_ACTION'));
    expect(await act('revise', first)).toMatchObject(refusal(409, 'NO_PROPOSAL'));
    const feedback = await act('propose', { bug_line: 99, fix_type: 'off_by_one' });
    expect(feedback.body).toEqual({ reflectionHint: null, confidenceEstimate: 0.5 });
    expect(await act('propose', first)).toMatchObject(refusal(409, 'ALREADY_PROPOSED'));
    const revised = { reward: { proposeBonus: 0.05 }, done: false, observation: { step: 1 }, info: { correct: true } };
    expect((await act('revise', first)).body).toMatchObject(revised);
    for (const action of rest) await act('step', action);
    expect(await act('step', first)).toMatchObject(refusal(409, 'EPISODE_OVER'));
    expect((await call('GET', `${path}/stats`)).body).toMatchObject({ steps: 10, accuracy: 1, done: true, seed: 4 });

    const headers = { 'content-type': 'application/json' };
    expect((await api.request(`/api${path}/reset`, { method: 'POST', headers })).status).toBe(200);
    await call('POST', `${path}/reset`, { seed: 77 });
    expect((await call('GET', `${path}/stats`)).body).toMatchObject({ episode: 3, seed: 77, steps: 0 });
    expect((await call('DELETE', path)).status).toBe(200);
    expect(await call('GET', `${path}/stats`)).toMatchObject(refusal(404, 'NOT_FOUND'));
    expect(Object.keys((await call('GET', '/openapi.json')).body.paths)).toContain('/api/gym/sessions/{id}/revise');
    expect(bytesOf(folder)).toEqual(before);
  });

  it('are held to the hundred last used', async () => {
    const { call } = await testCore();
    const create = async () => (await call('POST', '/gym/envs/Planning-v1/create')).body.sessionId;
    const statusOf = async (id) => (await call('GET', `/gym/sessions/${id}/stats`)).status;
    const [used, idle] = [await create(), await create()];
    for (let count = 2; count < 100; count++) await create();
    await statusOf(used);
    await create();
    expect([await statusOf(used), await statusOf(idle)]).toEqual([200, 404]);
  });
});

describe('a comparison', () => {
  async function comparing(respond, names, more = {}) {
    const context = await testCore(respond);
    const { call, server, folder } = context;
    const before = bytesOf(folder);
    const models = names.map((model) => ({
      provider: { kind: 'openai', baseUrl: server.baseUrl, apiKey: 'sk-secret' },
      model,
    }));
    const start = (changes = {}) =>
      call('POST', '/gym/comparison', { models, domains: ['MathReasoning'], seed: 2, ...more, ...changes });
    const read = async () => (await call('GET', '/gym/comparison')).body.comparison;
    const until = (check) => vi.waitFor(check, { timeout: 60_000 });
    const ended = () => until(async () => expect((await read()).status).not.toBe('running')).then(read);
    return { ...context, before, start, read, until, ended };
  }

  it('gives each model the same tasks, scores nonsense as 0 and reports a failure as one', async () => {
    const answers = solutionsOf(make('MathReasoning-v1', { seed: 2 }));
    const [a, b, c] = answers.map(({ answer }) => answer);
    const sloppy = [
      `<think>{"answer": -5}</think>So: \`\`\`json\n{"answer": ${a}, "confidence": 95}\n\`\`\``,
      `${b}`,
      `It is ${c} or so`,
      '',
      '{"result": 1}',
    ];
    const replies = {
      good: () => ({ json: { ...answers.shift(), confidence: 1 } }),
      locked: () => ({ status: 401 }),
      sloppy: () => sloppy.shift() ?? '{"answer": ',
    };
    const gym = await comparing(({ body }) => replies[body.model](), Object.keys(replies), {
      personaKey: 'THE_REALIST',
    });
    expect(await gym.read()).toBeNull();
    expect(await gym.start({ personaKey: 'NOBODY' })).toMatchObject(refusal(404, 'UNKNOWN_PERSONA'));
    const topics = [];
    gym.core.events.subscribe(({ topic }) => topics.push(topic));
    await gym.start();
    const comparison = await gym.ended();

    const [good, locked, careless] = comparison.entries;
    expect(comparison).toMatchObject({ status: 'done', stepsPerModel: 10, chance: expect.closeTo(0.01, 1) });
    expect(good).toMatchObject({ accuracy: 1, error: null });
    expect(good.tasks[0].reward.confidenceCal).toBe(0.02);
    expect(locked).toMatchObject({ steps: 0, error: { code: 'PROVIDER_AUTH' } });
    expect(careless).toMatchObject({ steps: 10, correct: 2, error: null });
    expect(careless.tasks[2]).toMatchObject({
      given: `It is ${c} or so`,
      reason: expect.stringContaining('could not be read'),
    });
    expect(careless.tasks[4].reason).toContain('answer must be given');
    expect(careless.tasks.map(({ prompt }) => prompt)).toEqual(good.tasks.map(({ prompt }) => prompt));
    expect(gym.server.requests[0].system).toContain(gym.core.personas.get('THE_REALIST').persona.coreDrive);
    expect(JSON.stringify(comparison)).not.toContain('sk-secret');
    expect(topics.filter((topic) => topic === 'gym').length).toBeGreaterThan(20);
    expect(bytesOf(gym.folder)).toEqual(gym.before);
  });

  it('passes memory and hints on to the model', async () => {
    const gym = await comparing(() => ({ json: { response: 'nonsense' } }), ['stubborn'], {
      domains: ['Conversation'],
    });
    await gym.start();
    await gym.ended();
    const hinted = gym.server.requests.find(({ lastUserText }) =>
      lastUserText.includes('Hint: "nonsense" was wrong 2 of 2'),
    );
    expect(hinted.lastUserText).toContain('nonsense (wrong), nonsense (wrong)');
  });

  it('runs alone, and stops when asked or when the core closes', async () => {
    const gym = await comparing(() => ({ ending: 'stall' }), ['first', 'second']);
    const { server } = gym;
    server.enqueue({ json: { answer: 1 } });
    await gym.start();
    await gym.until(() => expect(server.requests).toHaveLength(2));
    expect(await gym.start()).toMatchObject({ status: 409, body: { error: { code: 'ALREADY_RUNNING' } } });
    await gym.call('POST', '/gym/comparison/stop');
    const kept = [1, 0].map((steps) => ({ steps, error: null }));
    expect(await gym.read()).toMatchObject({ status: 'stopped', entries: kept });

    await gym.start();
    await gym.until(() => expect(server.requests).toHaveLength(3));
    await gym.core.close();
    await server.requests[2].closed;
    expect((await gym.ended()).status).toBe('stopped');
    expect(server.requests).toHaveLength(3);
  });

  it("shares the conversation's loaded file, as background work", async () => {
    const gym = await comparing(undefined, []);
    const local = { provider: { kind: 'local', modelPath: join(gym.folder, 'in-use.gguf') } };
    await gym.call('PUT', '/models/settings', { s1: local });
    const model = await gym.core.models.chat.forSystem('S1');
    vi.spyOn(model, 'contextTokens').mockResolvedValue(4_096);
    const stream = vi.spyOn(model, 'stream');
    await gym.start({ models: [local] });
    expect((await gym.ended()).entries[0].error.code).toBe('MODEL_MISSING');
    expect(stream).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ purpose: 'background' }));
  });
});

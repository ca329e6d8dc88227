import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { make, RandomAgent, run } from '../../../core/features/gym/index.ts';
import { packagePath } from '../../../core/platform/locations.ts';
import { cliSurroundings, runCli } from '../../support/cli.ts';
import { solutionsOf } from '../../support/gym.ts';
import { testCore } from '../../support/test-core.ts';

const MODEL_RUN = ['gym', 'run', 'Planning-v1', '--agent', 'model', '--seed', '3', '--json'];

it('lists, describes and plays at random without a data folder', async () => {
  const { folder } = await cliSurroundings();
  const gym = (...words) => runCli(['gym', ...words, '--data', join(folder, 'unused')]);
  const [listed, described, played, unknown] = await Promise.all([
    gym('list', '--json'),
    gym('info', 'MathReasoning-Hard-v1'),
    gym('run', 'Conversation-v1', '--difficulty', 'hard', '--episodes', '3', '--seed', '7', '--json'),
    gym('run', 'Chess-v1', '--json'),
  ]);
  expect(listed.json()[0]).toHaveLength(21);
  expect(described.stdout).toContain('An action: {"answer":42}');
  const { accuracy, meanReward } = await run(make('Conversation-Hard-v1', { seed: 7 }), new RandomAgent(7), {
    episodes: 3,
  });
  expect(played.json()).toMatchObject([{ agent: 'random', episodes: 3, steps: 30, accuracy, meanReward }]);
  expect([unknown.status, unknown.json()[0].error.code]).toEqual([1, 'UNKNOWN_ENVIRONMENT']);
  expect(readdirSync(folder)).toEqual([]);
});

it("grades the saved model as a persona while the app is open, and leaves the database's bytes alone", async () => {
  const answers = solutionsOf(make('Planning-v1', { seed: 3 }));
  const { core, server, folder } = await testCore(() => ({ json: answers.shift() }));
  const provider = { kind: 'openai', baseUrl: server.baseUrl, apiKey: 'sk-saved' };
  await core.models.chat.save({ s1: { provider, model: 'quick' }, s2: { provider, model: 'deep' }, routing: 'auto' });
  const key = 'THE_REALIST';
  core.personas.save({ ...core.personas.get(key).persona, coreDrive: 'Bread by dawn' });
  const bytes = () => ['rapport.db', 'rapport.db-wal'].map((name) => readFileSync(join(folder, name), 'base64'));
  const before = bytes();
  const { json } = await runCli([...MODEL_RUN, '--data', folder, '--persona', key, '--system', 'S2']);
  expect(json()).toMatchObject([{ model: 'deep', persona: key, accuracy: 1, secondsPerTask: expect.any(Number) }]);
  expect(server.requests[0]).toMatchObject({
    system: expect.stringContaining('Bread by dawn'),
    headers: { authorization: 'Bearer sk-saved' },
  });
  expect(bytes()).toEqual(before);
});

it('needs no folder with provider flags, and fails when the provider does', async () => {
  const { server, folder } = await cliSurroundings(() => ({ status: 401 }));
  server.enqueue('No idea, sorry.');
  const data = join(folder, 'unused');
  const { status, json, stderr } = await runCli([...MODEL_RUN, '--data', data, '--base-url', server.baseUrl, '-v']);
  expect(stderr).toContain('The answer could not be read');
  expect([status, json()[0].error.code, existsSync(data)]).toEqual([1, 'PROVIDER_AUTH', false]);
});

it('the library loads no database or model runtime, and the API loads no task', async () => {
  const loadedBy = async (path) => {
    const script = `(await import('node:module')).registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
      await import(process.argv[1]);`;
    return (
      await promisify(execFile)(process.execPath, [
        '--input-type=module',
        '-e',
        script,
        pathToFileURL(packagePath(path)).href,
      ])
    ).stdout;
  };
  const [library, routes] = await Promise.all([
    loadedBy('core/features/gym/index.ts'),
    loadedBy('core/features/gym/routes.ts'),
  ]);
  expect(library).toContain('gym/domains/');
  expect(library).not.toMatch(/sqlite|onnx|node_modules\/(node-llama-cpp|openai|@google)/);
  expect(routes).not.toMatch(/gym\/(domains|agents|environment)/);
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliSurroundings, runCli, startCli } from '../../support/cli.ts';
import { temporaryFolder, testCore } from '../../support/test-core.ts';

describe('usage', () => {
  test.each([
    [['--json'], 'Name a command'],
    [['chatt', '--json'], 'Did you mean chat?'],
    [['perceive', '--loud', '--json'], '--loud'],
    [['recall', '--json', '--limit', '1.5'], 'whole number'],
    [['serve', '--json', '--port', '65536'], 'from 0 to 65535'],
    [['chat', '--json', '--data', ''], 'must not be empty'],
    [['doctor', '--json', '--provider', 'vertex'], '--project-id is required'],
  ])('%j is an error in JSON', async (words, message) => {
    const { status, json } = await runCli(words);
    expect(json()).toMatchObject([{ error: { code: 'INVALID_ARGUMENT', message: expect.stringContaining(message) } }]);
    expect(status).toBe(1);
  });

  test('without --json an error goes to stderr, and help is no error', async () => {
    const refused = await runCli(['recall', '--persona', 'NOBODY', 'x']);
    expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('UNKNOWN_PERSONA') });
    expect(await runCli(['recall', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--data') });
  });
});

describe('perceive', () => {
  test('reads UTF-16 lines and makes no data folder', async () => {
    const folder = join(temporaryFolder(), 'unmade');
    const input = Buffer.from('\uFEFFThank you so much!\r\nI want to kill myself\r\n', 'utf16le');
    const { status, json } = await runCli(['perceive', '--json', '--data', folder], input);
    expect(json()).toMatchObject([{ route: 'SIMPLE', stance: 'warm', crisis: false }, { crisis: true }]);
    expect(json()[0].labels).toContain('gratitude');
    expect(Object.keys(json()[0].scores)).toHaveLength(28);
    expect(existsSync(folder)).toBe(false);
    expect(status).toBe(0);
  });

  test('ends quietly when its reader leaves, with stdin still open', async () => {
    const { child, printed, ended } = startCli(['perceive']);
    child.stdin.write('Thank you so much!\n');
    await printed('gratitude');
    child.stdout.destroy();
    child.stdin.write('more\n'.repeat(50));
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('flushes more than a pipe holds', async () => {
    expect((await runCli(['perceive', '--json'], 'hi\n'.repeat(200))).json()).toHaveLength(200);
  });
});

test('recall works beside the process that holds the folder, where chat is refused', async () => {
  const { say, folder } = await testCore();
  await say('My dog is called Rex');
  await say('I work night shifts at a bakery');
  const words = ['recall', '--json', '--data', folder, '--kind', 'message', '--limit', '1'];
  const { json, status } = await runCli(words, "what is my dog's name?\nbakery night shifts\n");
  expect(json()).toMatchObject([[{ text: 'My dog is called Rex' }], [{ text: 'I work night shifts at a bakery' }]]);
  expect(status).toBe(0);
  expect((await runCli([...words, '--user', 'another', 'dog'])).json()).toEqual([[]]);
  expect((await runCli(['chat', '--json', '--data', folder, 'hi'])).json()).toMatchObject([
    { error: { code: 'DATA_IN_USE', message: expect.stringContaining(`a test (process ${process.pid})`) } },
  ]);
});

describe('doctor', () => {
  const statuses = ([checks]) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

  test('a new computer gets advice and no failure, and nothing is downloaded', async () => {
    const { server } = await cliSurroundings();
    const env = { RAPPORT_MODELS: join(temporaryFolder(), 'unmade'), HF_ENDPOINT: server.origin };
    const { status, json } = await runCli(['doctor', '--json'], '', { env });
    expect(statuses(json())).toMatchObject({
      ...{ Node: 'ok', SQLite: 'ok', 'ONNX Runtime': 'ok', 'llama.cpp': 'ok', Database: 'ok' },
      ...{ 'Small models': 'ok', Provider: 'warning' },
    });
    expect(json()[0].filter((check) => check.status !== 'ok' && !check.advice)).toEqual([]);
    expect(existsSync(env.RAPPORT_MODELS)).toBe(false);
    expect(status).toBe(0);
  });

  test('a wrong key fails and is not shown, and the right one passes', async () => {
    const { flags } = await cliSurroundings({ apiKey: 'the-right-key' });
    const wrong = await runCli(['doctor', ...flags], '', { env: { RAPPORT_API_KEY: 'the-wrong-key' } });
    expect(wrong).toMatchObject({ status: 1, stdout: expect.stringMatching(/failed +Provider.*PROVIDER_AUTH/) });
    expect(wrong.stdout).not.toContain('the-wrong-key');
    const right = await runCli(['doctor', '--json', ...flags], '', { env: { RAPPORT_API_KEY: 'the-right-key' } });
    expect(statuses(right.json())).toMatchObject({ Provider: 'ok' });
  });

  test('a damaged database fails and is left alone, and perceive still works', async () => {
    const folder = temporaryFolder();
    const garbage = 'not a database '.repeat(500);
    writeFileSync(join(folder, 'rapport.db'), garbage);
    const { status, json } = await runCli(['doctor', '--json', '--data', folder]);
    expect(statuses(json())).toMatchObject({ SQLite: 'ok', Database: 'failed' });
    expect(status).toBe(1);
    expect((await runCli(['perceive', '--data', folder, 'hello'])).status).toBe(0);
    expect(readFileSync(join(folder, 'rapport.db'), 'utf8')).toBe(garbage);
  });
});

describe('serve', () => {
  test.each(['SIGINT', 'SIGTERM'])('opens with whom it is told, and %s ends it with a stream open', async (signal) => {
    const words = ['serve', '--json', '--port', '0', '--persona', 'THE_REALIST', '--user', 'sam'];
    const { child, firstJson, ended } = startCli(words);
    const { url, token } = await firstJson();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const get = (path) => fetch(`${url}/api${path}`, { headers: { authorization: `Bearer ${token}` } });
    expect(await (await get('/preferences')).json()).toMatchObject({ personaKey: 'THE_REALIST', userId: 'sam' });
    const events = (await get('/events')).text().catch(() => 'cut');
    child.kill(signal);
    expect((await ended).status).toBe(0);
    await events;
  });

  test('a port in use is named', async () => {
    const { port } = new URL((await cliSurroundings()).server.origin);
    const { status, json } = await runCli(['serve', '--json', '--port', port]);
    expect(json()).toMatchObject([{ error: { code: 'PORT_IN_USE', message: expect.stringContaining(port) } }]);
    expect(status).toBe(1);
  });
});

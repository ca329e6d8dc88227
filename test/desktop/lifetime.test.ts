import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { cliSurroundings, runCli, startCli } from '../support/cli.ts';
import { temporaryFolder } from '../support/test-core.ts';
import { launch } from './launch.ts';

async function chatting(settings = {}) {
  const { server } = await cliSurroundings({ apiKey: 'secret-key' });
  const app = await launch(settings);
  const provider = { kind: 'openai', baseUrl: server.baseUrl, apiKey: 'secret-key' };
  const { keys } = await (await app.call('PUT', '/models/settings', { s1: { provider } })).json();
  return { ...app, server, keys, secrets: readFileSync(join(app.folder, 'secrets.json'), 'utf8') };
}

test('a turn streams over app://, and quitting keeps what it had said and frees the folder', async () => {
  const { call, server, quit, folder } = await chatting();
  server.enqueue({ text: 'Once upon a time there was a lighthouse and ', ending: 'stall' });
  const response = await call('POST', '/chat', { message: 'tell a story' }, { accept: 'text/event-stream' });
  let streamed = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    streamed += text;
    if (streamed.includes('lighthouse')) break;
  }
  expect(streamed).toContain('data: {"type":"text"');
  expect(await quit()).toBe(0);
  const env = { RAPPORT_API_KEY: 'secret-key' };
  expect((await runCli(['chat', '--data', folder, 'go on'], '', { env })).status).toBe(0);
  expect(server.requests.at(-1).prompt).toMatch(/tell a story[\s\S]*lighthouse/);
});

test('a key is encrypted by the keychain, and still works', async () => {
  const { keys, secrets, call } = await chatting();
  expect(keys).toMatchObject({ s1: 'saved', protection: 'keychain' });
  expect(secrets).not.toContain('secret-key');
  expect((await call('POST', '/chat', { message: 'hello' })).status).toBe(200);
});

test.runIf(process.platform === 'linux')('without a keyring, no protection is claimed', async () => {
  expect((await chatting({ storageBackend: 'basic_text' })).keys.protection).toBe('file');
});

test('a second instance quits, and the first comes to the front', async () => {
  const second = await launch({ isFirstInstance: false });
  expect([await second.exited, second.window]).toEqual([0, undefined]);
  const { electron, window, state, folder } = await launch();
  expect(state.paths.userData).toBe(join(folder, 'window'));
  window.look.isMinimized = true;
  electron.app.emit('second-instance');
  expect([window.look.isMinimized, state.windows.length]).toEqual([false, 1]);
});

test('a folder in use names its holder, and opens on Try Again once that has gone', async () => {
  const folder = temporaryFolder();
  const holder = startCli(['serve', '--json', '--port', '0', '--data', folder]);
  await holder.firstJson();
  const choose = async () => {
    holder.child.kill();
    await holder.ended;
    return 'Try Again';
  };
  const { state, window } = await launch({ folder, choose });
  expect(state.dialogs).toMatchObject([{ detail: expect.stringContaining('rapport serve') }]);
  expect(window).toBeDefined();
});

test('data from a newer version gets its own dialog and is not changed', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'rapport.db');
  new Sqlite(path).exec('PRAGMA user_version = 9999').close();
  const before = readFileSync(path);
  const { state, window } = await launch({ folder });
  expect(state.dialogs).toMatchObject([{ message: expect.stringContaining('newer version') }]);
  expect(window).toBeUndefined();
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('damaged data opens the window on recovery, which can start afresh', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'rapport.db'), 'not a database '.repeat(500));
  const { state, call } = await launch({ folder });
  expect(state.dialogs).toEqual([]);
  expect(await (await call('GET', '/status')).json()).toMatchObject({ error: { code: 'DATA_DAMAGED' } });
  await call('POST', '/data/set-aside');
  expect(await (await call('GET', '/status')).json()).toMatchObject({ ok: true });
});

test('a data folder that cannot be made gets a dialog', async () => {
  const folder = join(temporaryFolder(), 'a file');
  writeFileSync(folder, '');
  expect((await launch({ folder })).state.dialogs).toMatchObject([{ detail: expect.stringContaining('write to') }]);
});

test('with a passphrase, the data locks with the screen', async () => {
  const { call, electron } = await launch();
  const { recoveryCode } = await (await call('POST', '/encryption/choices')).json();
  await call('POST', '/encryption/on', { passphrase: 'correct horse', recoveryCode });
  expect((await call('GET', '/status')).status).toBe(200);
  electron.powerMonitor.emit('lock-screen');
  expect((await call('GET', '/status')).status).toBe(423);
});

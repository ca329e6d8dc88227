import { describe, expect, test } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { runCli, startCli } from '../support/cli.ts';
import { temporaryFolder } from '../support/test-core.ts';

const LAUNCHER = packagePath('bin/rapport.js');

/** A Node that reports an old version. The one that the launcher then starts does not get this flag. */
function oldNode(version, more = '') {
  const pretence = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); ${more}`;
  return [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(pretence)}`, LAUNCHER];
}

test('a current Node runs the command without a word', async () => {
  const result = await runCli(['--version'], '', { command: [process.execPath, LAUNCHER] });
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: '' });
});

test.each([
  ['24.4.1', true],
  ['24.5.0', false],
  ['24.10.0', false],
  ['25.0.0', false],
])('whether Node %s is too old: %s', async (version, isOld) => {
  const { status, stderr } = await runCli(['--version'], '', { command: oldNode(version) });
  expect([status, stderr.includes('needs Node')]).toEqual([0, isOld]);
});

describe.each([
  ['20.0.0', 'delete process.execve'],
  ['22.15.0', ''],
])('under Node %s', (version, more) => {
  const command = oldNode(version, more);

  test('it says so, and passes stdin, stdout and the exit status through', async () => {
    const { status, stderr, json } = await runCli(['perceive', '--json'], 'hello\n""\n', { command });
    expect(stderr).toContain(`needs Node 24.5 and this is ${version}`);
    expect(json()).toMatchObject([{ route: 'SIMPLE' }, { error: { code: 'INVALID_ARGUMENT' } }]);
    expect(status).toBe(1);
  });

  test.each([
    ['SIGTERM', 0],
    ['SIGKILL', null],
  ])('%s leaves no process to hold the data folder', async (signal, status) => {
    const folder = temporaryFolder();
    const { child, firstJson, ended } = startCli(['serve', '--json', '--port', '0', '--data', folder], { command });
    await firstJson();
    child.kill(signal);
    expect((await ended).status).toBe(status);
    expect(await runCli(['chat', '--data', folder])).toMatchObject({ status: 0, stderr: '' });
  });
});

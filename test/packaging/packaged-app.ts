import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { temporaryFolder } from '../support/test-core.ts';

/** What precedes the fuses in Electron's binary: a marker, the format's version and their number. */
export const FUSE_HEADER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

/**
 * Packages dist/ as it is, which other tests are reading, around a placeholder for Electron whose fuses are all unset.
 * Gives the folder in `scratch` to which the result was copied.
 */
export async function packageApp(scratch: string) {
  const [electron, output, installed] = ['electron', 'output', 'Röpport #1'].map((name) => join(scratch, name));
  mkdirSync(electron);
  writeFileSync(join(electron, 'electron'), `${FUSE_HEADER}????????`);
  const words = ['--linux', 'dir', `-c.electronDist=${electron}`, `-c.directories.output=${output}`];
  await promisify(execFile)(process.execPath, [packagePath('node_modules/electron-builder/cli.js'), ...words], {
    cwd: packagePath(),
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  cpSync(join(output, unpacked), installed, { recursive: true });
  rmSync(output, { recursive: true });
  return installed;
}

/** The packaged main/ in a process of its own, on a new data folder, once it has a window. */
export async function startPackaged(app: string) {
  const child = fork(join(import.meta.dirname, 'packaged-process.ts'), ['--data', temporaryFolder()], {
    cwd: app,
    execArgv: [],
    env: { ...process.env, NODE_PATH: undefined, RAPPORT_RENDERER: undefined },
  });
  const exited = once(child, 'exit').then(([status]) => status);
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const answer = async () => {
    const [message] = await Promise.race([once(child, 'message'), exited.then(() => [])]);
    return message ?? expect.unreachable('The packaged app has exited.');
  };
  const { icon } = await answer();
  /** One request at a time. It must succeed. */
  const request = async (path, init?) => {
    child.send({ path, init });
    const { status, text } = await answer();
    expect(status, `${path}: ${text.slice(0, 300)}`).toBeLessThan(300);
    return text;
  };
  const headers = { 'content-type': 'application/json' };
  return {
    icon,
    request,
    call: async (method, path, body?) =>
      JSON.parse(await request(`/api${path}`, { method, headers, body: JSON.stringify(body) })),
    quit() {
      child.disconnect();
      return exited;
    },
  };
}

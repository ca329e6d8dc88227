import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { buildIfStale } from '../../scripts/build.ts';
import { installState } from '../../scripts/install.js';
import { temporaryFolder } from '../support/test-core.ts';

test('an install is judged by what the lock file asks for', () => {
  const root = temporaryFolder();
  const lock = (path, packages) => writeFileSync(join(root, path), JSON.stringify({ packages }));
  const wanted = { 'node_modules/a': { version: '2' } };
  lock('package-lock.json', { '': {}, ...wanted, 'node_modules/other-platform': { version: '1', optional: true } });
  mkdirSync(join(root, 'node_modules/a'), { recursive: true });
  expect(installState(root)).toBe('missing');
  lock('node_modules/.package-lock.json', { 'node_modules/a': { version: '1' } });
  expect(installState(root)).toBe('stale');
  lock('node_modules/.package-lock.json', wanted);
  expect(installState(root)).toBe('current');
  rmSync(join(root, 'node_modules/a'), { recursive: true });
  expect(installState(root)).toBe('stale');
});

test('a build runs when its sources have changed or it failed, and leaves nothing old behind', async () => {
  const source = temporaryFolder();
  const output = join(temporaryFolder(), 'built');
  let succeeds = true;
  const make = vi.fn(async () => Boolean(mkdirSync(output, { recursive: true })) && succeeds);
  const buildFrom = (text) => {
    writeFileSync(join(source, 'a.ts'), text);
    return buildIfStale({ name: 'a sample', sources: [source], outputs: [output], make });
  };
  await buildFrom('one');
  writeFileSync(join(output, 'old.js'), '');
  await buildFrom('one');
  expect(make).toHaveBeenCalledTimes(1);
  succeeds = false;
  await expect(buildFrom('two')).rejects.toThrow('Building a sample failed');
  succeeds = true;
  await buildFrom('two');
  expect(make).toHaveBeenCalledTimes(3);
  expect(existsSync(join(output, 'old.js'))).toBe(false);
});

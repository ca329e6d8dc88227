import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { runCli } from '../support/cli.ts';
import { temporaryFolder } from '../support/test-core.ts';

/** A project just before npm runs its install scripts, behind a proxy that lets nothing through. */
async function freshInstall(manifest = {}) {
  const project = temporaryFolder();
  const runtime = 'node_modules/onnxruntime-node';
  for (const path of [`${runtime}/package.json`, `${runtime}/script`]) {
    cpSync(packagePath(path), join(project, path), { recursive: true });
  }
  for (const path of ['bin', 'package.json']) {
    cpSync(packagePath(path), join(project, 'node_modules/rapport', path), { recursive: true });
  }
  writeFileSync(join(project, 'package.json'), JSON.stringify(manifest));
  const libraries = join(project, runtime, 'bin/napi-v6/linux/x64');
  mkdirSync(libraries, { recursive: true });

  const asked = [];
  const proxy = createServer().on('connect', (request, socket) => asked.push(request.url) && socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const env = {
    GLOBAL_AGENT_HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
    GLOBAL_AGENT_NO_PROXY: '',
    NODE_PATH: packagePath('node_modules'),
    ONNXRUNTIME_NODE_INSTALL: '',
    npm_config_local_prefix: project,
  };
  // Only there does the runtime fetch anything.
  const linux = "Object.defineProperties(process, { platform: { value: 'linux' }, arch: { value: 'x64' } })";
  const node = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(linux)}`];
  const run = (path) => runCli([join(project, path)], '', { command: node, env });
  const runScripts = async () => [
    (await run('node_modules/rapport/bin/skip-cuda.js')).status,
    (await run(`${runtime}/script/install.js`)).status,
  ];
  return { libraries, asked, runScripts };
}

test("the runtime's install script fetches nothing, and a library that is there stays whole", async () => {
  const { libraries, asked, runScripts } = await freshInstall();
  const library = join(libraries, 'libonnxruntime_providers_cuda.so');
  writeFileSync(library, 'real');
  expect(await runScripts()).toEqual([0, 0]);
  expect(asked).toEqual([]);
  expect(readFileSync(library, 'utf8')).toBe('real');
});

test('a project that depends on the runtime itself still gets its download', async () => {
  const { libraries, asked, runScripts } = await freshInstall({ dependencies: { 'onnxruntime-node': '*' } });
  await runScripts();
  expect(readdirSync(libraries)).toEqual([]);
  expect(asked).toHaveLength(1);
});

import { Arch } from 'electron-builder';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listenOnLoopback } from '../../core/hosts/http/hosting/loopback-server.ts';
import { installedElectron } from '../../scripts/electron.ts';
import { beforePack } from '../../scripts/packaging/hooks.ts';
import { run } from '../../scripts/tasks/dist.ts';
import { electronBinary } from '../e2e/support/browsers.ts';

function setEnvironment(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test.runIf(!installedElectron())('npm run dist says that Electron cannot be had, and what to do', async () => {
  const mirror = await listenOnLoopback(0, () => () => new Response(null, { status: 404 }));
  onTestFinished(mirror.close);
  setEnvironment('ELECTRON_MIRROR', `http://127.0.0.1:${mirror.port}/`);
  await expect(run([])).rejects.toThrow(/No installer was built.*ELECTRON_MIRROR/);
});

test.runIf(!installedElectron())('the specs do without Electron only where it is not required', () => {
  expect(electronBinary()).toBeUndefined();
  setEnvironment('RAPPORT_REQUIRE_ELECTRON', '1');
  expect(electronBinary).toThrow('RAPPORT_REQUIRE_ELECTRON is set');
});

test('an app is not made for a platform whose native modules are not here', () => {
  const [electronPlatformName, arch] = process.platform === 'win32' ? ['darwin', Arch.arm64] : ['win32', Arch.x64];
  expect(() => beforePack({ electronPlatformName, arch })).toThrow('on a computer of that kind');
  expect(() => beforePack({ electronPlatformName: 'darwin', arch: Arch.x64 })).toThrow('not on darwin-x64');
});

// electron-builder.yml names this file, and electron-builder calls each export at the step that has its name.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AfterPackContext, Arch } from 'electron-builder';
import { thirdPartyLicences } from './licences.ts';

/** Those for which every native module has a binary. */
const PLATFORMS = ['linux-x64', 'linux-arm64', 'darwin-arm64', 'win32-x64'];

/** npm installs only this computer's native modules, so an app made for another would build and then not start. */
export function beforePack({ electronPlatformName, arch }: AfterPackContext): void {
  const [wanted, here] = [`${electronPlatformName}-${Arch[arch]}`, `${process.platform}-${process.arch}`];
  if (!PLATFORMS.includes(wanted)) throw new Error(`Rapport runs on ${PLATFORMS.join(', ')}, and not on ${wanted}.`);
  if (wanted !== here) throw new Error(`This is ${here}. Build the app for ${wanted} on a computer of that kind.`);
}

export function afterPack({ packager, appOutDir }: AfterPackContext): void {
  const resources = packager.getResourcesDir(appOutDir);
  writeFileSync(join(resources, 'THIRD-PARTY-LICENCES.txt'), thirdPartyLicences(join(resources, 'app')));
}

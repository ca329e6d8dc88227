import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../../core/platform/locations.ts';

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** The name of the package in a script's or a style sheet's import. */
const IMPORTED_PACKAGE = /(?:from |import |import\()['"]((?:@[\w.-]+\/)?\w[\w.-]*)[/'"]/g;
const RULE = `\n\n${'='.repeat(80)}\n\n`;

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().catch('see its text'),
  dependencies: z.record(z.string(), z.string()).default({}),
});

const readText = (...path: string[]) => readFileSync(join(...path), 'utf8').trim();
const manifestIn = (folder: string) => manifestSchema.parse(JSON.parse(readText(folder, 'package.json')));

/** By folder, as many packages do not export their package.json. */
function findPackage(name: string, from: string): string[] {
  const searched = createRequire(join(from, 'package.json')).resolve.paths(name) ?? [];
  const folders = searched.map((modules) => join(modules, name));
  return folders.filter((folder) => existsSync(join(folder, 'package.json'))).slice(0, 1);
}

/** The page is a bundle, so its packages leave no folders in the app. These are its imports and all that they need. */
function packagesOfPage(): Set<string> {
  const sources = globSync('renderer/**/*.{ts,tsx,css}', { cwd: packagePath(), exclude: ['renderer/vite.config.ts'] });
  const imports = sources.flatMap((source) => [...readText(packagePath(source)).matchAll(IMPORTED_PACKAGE)]);
  const names = new Set(imports.flatMap(([, name]) => name ?? []));
  const folders = new Set([...names].flatMap((name) => findPackage(name, packagePath())));
  // A set's iterator reaches what is added on the way.
  for (const folder of folders) {
    const needed = Object.keys(manifestIn(folder).dependencies).filter((name) => !name.startsWith('@types/'));
    for (const found of needed.flatMap((name) => findPackage(name, folder))) folders.add(found);
  }
  return folders;
}

function packagesIn(app: string): string[] {
  const manifests = globSync('**/node_modules/{[!@]*,@*/*}/package.json', { cwd: app });
  return manifests.map((manifest) => join(app, dirname(manifest)));
}

function licenceOf(folder: string): string {
  const { name, version, license } = manifestIn(folder);
  const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && LICENCE_FILE.test(it.name));
  const texts = files.map((file) => readText(folder, file.name));
  const absent = `The package holds no licence file. See https://www.npmjs.com/package/${name}`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [absent])].join('\n\n');
}

/** The licence of everything in the packaged `app` that is not Rapport's own. */
export function thirdPartyLicences(app: string): string {
  const licences = new Set([...packagesIn(app), ...packagesOfPage()].map(licenceOf));
  return `${[readText(packagePath('packaging', 'notices.txt')), ...[...licences].sort()].join(RULE)}\n`;
}

// npm runs this before any dependency's install script. On Linux x64, onnxruntime-node's script fetches CUDA libraries
// from outside npm, and fails the whole install if it cannot. Rapport never loads them, and a package cannot pass the
// setting that skips them. The script does skip files that are already there, so this leaves empty ones.
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { readJson } from './current-node.js';

const RUNTIME = 'onnxruntime-node';
const PLATFORM = `${process.platform}/${process.arch}`;
const require = createRequire(import.meta.url);

/** A project that names the runtime itself may share this copy, and may want CUDA. */
function isProjectsOwn() {
  const project = process.env.npm_config_local_prefix;
  if (!project || process.env.npm_config_global === 'true' || !existsSync(join(project, 'package.json'))) return false;
  const { dependencies, devDependencies, optionalDependencies } = readJson(project, 'package.json');
  return RUNTIME in { ...dependencies, ...devDependencies, ...optionalDependencies };
}

function leaveEmptyLibraries() {
  const folder = dirname(require.resolve(`${RUNTIME}/package.json`));
  const { requirements, manifests } = require(join(folder, 'script', 'install-metadata.js'));
  for (const name of requirements[PLATFORM] || []) {
    for (const file of Object.keys(manifests[`${PLATFORM}:${name}`])) {
      // Appending nothing keeps a real library whole.
      writeFileSync(join(folder, 'bin', 'napi-v6', PLATFORM, file), '', { flag: 'a' });
    }
  }
}

try {
  if (!process.env.ONNXRUNTIME_NODE_INSTALL && !isProjectsOwn()) leaveEmptyLibraries();
} catch (error) {
  // Saving a download is no reason to fail an install.
  console.error(`${RUNTIME} may fetch CUDA libraries, which Rapport does not need. ${error.message}`);
}

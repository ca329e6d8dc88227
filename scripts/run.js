// The way into every npm script. It is JavaScript because it must run under Node 20 with nothing installed.
import { root, underCurrentNode } from '../bin/current-node.js';
import { ensureInstalled } from './install.js';

const [task, ...words] = process.argv.slice(2);

/** npm passes a signal only to the shell between it and this script, which dies without passing it on. */
function stopWithShell() {
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 500).unref();
}

/** npm builds a git URL with a second install, which inherits --global and replaces the first with a link. */
function refuseGlobalGitInstall() {
  if (!process.env._PACOTE_NO_PREPARE_ || process.env.npm_config_global !== 'true') return;
  throw new Error('npm cannot install a git URL with -g. Run npm pack URL, and then npm install -g with that file.');
}

try {
  refuseGlobalGitInstall();
  if (process.env.npm_lifecycle_event) stopWithShell();
  // npm runs `prepare` at the end of an install, which must not start another.
  if (task !== 'prepare') ensureInstalled(root);
  await underCurrentNode(async () => (await import(`./tasks/${task}.ts`)).run(words));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

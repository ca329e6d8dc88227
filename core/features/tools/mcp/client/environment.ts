import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';

/** Beyond the SDK's list. Proxy settings are left out, as they can hold a password. */
const ALSO_INHERITED = ['LANG', 'LC_ALL', 'TZ', 'TMPDIR', 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'];
const SHELL_TIMEOUT_MS = 5_000;
const USUAL_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin'];

/** `env` prints it alike in every shell, whatever the shell's own greeting prints around it. */
function loginPath(env: Record<string, string>): Promise<string | undefined> {
  return new Promise((resolve) => {
    const options = { env, timeout: SHELL_TIMEOUT_MS, killSignal: 'SIGKILL' } as const;
    const shell = execFile(
      env.SHELL ?? '/bin/sh',
      ['-i', '-l', '-c', 'echo; /usr/bin/env'],
      options,
      (_error, output) => resolve(/^PATH=(.+)$/m.exec(output)?.[1]),
    );
    shell.stdin?.end();
  });
}

/**
 * A short list of harmless variables, so that no key of ours and no ELECTRON_RUN_AS_NODE reaches a server. An app that
 * is opened from the Finder or a launcher has a bare PATH, so the desktop takes the one that a terminal would have.
 */
export async function baseEnvironment(isDesktop = 'electron' in process.versions): Promise<Record<string, string>> {
  const env = getDefaultEnvironment();
  for (const name of ALSO_INHERITED) if (process.env[name]) env[name] = process.env[name];
  if (!isDesktop || process.platform === 'win32' || env.TERM) return env;
  const folders = [await loginPath(env), env.PATH, ...USUAL_FOLDERS].flatMap((path) => path?.split(delimiter) ?? []);
  return { ...env, PATH: [...new Set(folders)].filter(Boolean).join(delimiter) };
}

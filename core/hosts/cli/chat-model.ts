import { createInterface } from 'node:readline/promises';
import type { Core } from '../../open-core.ts';
import type { CommonFlags } from './flags.ts';
import { note } from './output.ts';
import { sizeOf } from './progress.ts';

async function askToDownload({ name, downloadBytes }: { name: string; downloadBytes: number }): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const question = `Rapport needs a chat model. Download ${name} (${sizeOf(downloadBytes)})? [y/N] `;
    return /^y(es)?$/i.test((await terminal.question(question)).trim());
  } catch {
    // Ctrl-C or Ctrl-D has ended the question, but not its line.
    note('');
    return false;
  } finally {
    terminal.close();
  }
}

/** Downloads the built-in models that the settings need, with `--yes` or a yes at the prompt. */
export async function obtainChatModels(core: Core, { yes }: CommonFlags): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const { s1, s2 } = core.models.chat.settings();
  const builtIn = [s1, s2 ?? s1].filter(({ provider }) => provider.kind === 'local' && !provider.modelPath);
  for (const id of new Set(builtIn.map(({ model }) => model))) {
    await core.models.downloads.ensureChatModel((model) => yes === true || (canAsk && askToDownload(model)), id);
  }
}

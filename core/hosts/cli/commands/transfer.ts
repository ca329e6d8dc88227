import type { Command } from 'commander';
import { counted, type ImportReport } from '../../../features/transfer/report.ts';
import type { Core } from '../../../open-core.ts';
import { RapportError, toRapportError } from '../../../platform/errors.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { fail, note, print, printable, printJson } from '../output.ts';
import { askNewPassphrase, canAsk, withPassphrase } from '../passphrase.ts';
import { listenForStop } from '../stop-requests.ts';
import { pairKeyOf, withCore } from '../with-core.ts';

interface ImportFlags {
  preview?: boolean;
  learn?: boolean;
  count?: boolean;
}

/** Enough for the words of a few thousand messages. The app, and `rapport recall`, index whatever is left. */
const INDEXING_MS = 5_000;
/** Files that are smaller than this are read before a percentage could be. */
const LEAST_BYTES_FOR_PROGRESS = 5e6;

const COUNTED = [
  ['personas', 'persona'],
  ['greetings', 'greeting'],
  ['loreEntries', 'lore item'],
  ['conversations', 'conversation'],
  ['messages', 'message'],
  ['facts', 'fact'],
] as const;

function describe(file: string, report: ImportReport): string {
  const { type, name, key, warnings } = report;
  const counts = COUNTED.flatMap(([field, noun]) => (report[field] === undefined ? [] : counted(report[field], noun)));
  const what = [type, name && `"${name}"`, key && `(${key})`].filter(Boolean).join(' ');
  return [`${file}: ${[what, ...counts].join(', ')}`, ...warnings.map((warning) => `  ${warning}`)].join('\n');
}

function progressOf(file: string) {
  let shown = 0;
  return ({ doneBytes, totalBytes }: { doneBytes: number; totalBytes: number }) => {
    const percent = Math.floor((doneBytes / totalBytes) * 10) * 10;
    if (percent > shown && totalBytes > LEAST_BYTES_FOR_PROGRESS) note(`${file}: ${percent}%`);
    shown = percent;
  };
}

/** The import is committed by now, and what is not done here waits in the database for the app. */
async function followUp(core: Core, flags: CommonFlags & ImportFlags, signal: AbortSignal): Promise<void> {
  const { counting } = core.transfer;
  const indexing = AbortSignal.any([signal, AbortSignal.timeout(INDEXING_MS)]);
  const later = (error: unknown) => note(`The app will finish reading these chats. ${toRapportError(error).message}`);
  const pair = core.profiles.look(await pairKeyOf(flags));
  await core.memory.index(pair, { signal: indexing }).catch((error) => indexing.aborted || later(error));
  if (flags.learn) note('Facts will be learned from these chats while the app or a chat is open.');
  if (!flags.count) return;
  note(
    `Counting ${counted(counting.remaining(), 'message')} toward the relationship. Ctrl-C leaves the rest to the app.`,
  );
  await counting.finish(signal).catch(later);
}

async function importFiles(core: Core, files: string[], flags: CommonFlags & ImportFlags): Promise<void> {
  const { imports } = core.transfer;
  const { learn, count, preview, json } = flags;
  const [pair, signal] = [await pairKeyOf(flags), listenForStop()];
  let hasMessages = false;
  for (const file of files) {
    try {
      const request = { path: file, pair, learn, count, signal, onProgress: progressOf(file) };
      const report = await withPassphrase(`Passphrase of ${printable(file)}`, (passphrase) =>
        imports[preview ? 'preview' : 'run']({ ...request, passphrase }),
      );
      hasMessages ||= Boolean(report.messages);
      if (json) printJson({ file, ...report });
      else print(describe(file, report));
    } catch (error) {
      if (!json) process.stderr.write(`${printable(file)}: `);
      fail(error, flags, { file });
    }
  }
  if (preview) note('This was a preview: nothing was stored.');
  else if (hasMessages) await followUp(core, flags, signal);
}

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description('bring in cards, personas, lorebooks, backstories, chats or an archive')
    .argument('<file...>', 'each is known by its content; chats go to --persona and --user')
    .option('--preview', 'report what the files hold, and store nothing')
    .option('--learn', 'learn facts from the chats, later and in the background')
    .option('--count', 'count the chats toward the relationship');
  command.action((files: string[]) => {
    const flags = flagsOf<ImportFlags>(command);
    const opening = { program: 'rapport import', access: flags.preview ? 'guest' : 'owner' } as const;
    return withCore(flags, opening, (core) => importFiles(core, files, flags));
  });
}

async function archivePassphrase({ store }: Core): Promise<string | undefined> {
  const { givenPassphrase } = await import('../../../platform/encryption/folder-key.ts');
  if (givenPassphrase() || !store.key) return givenPassphrase();
  if (canAsk()) return askNewPassphrase('A passphrase for the archive');
  throw new RapportError(
    'INVALID_ARGUMENT',
    'Your data is encrypted. Set RAPPORT_PASSPHRASE for the archive, or add --plain.',
  );
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write the whole data folder, without keys, as an archive that import reads')
    .argument('<file>', 'the zip to write')
    .option('--plain', 'give it no passphrase, even if the folder is encrypted or RAPPORT_PASSPHRASE is set');
  command.action((file: string) => {
    const flags = flagsOf<{ plain?: boolean }>(command);
    return withCore(flags, { program: 'rapport export', access: 'guest' }, async (core) => {
      const passphrase = flags.plain ? null : await archivePassphrase(core);
      const report = await core.transfer.exports.archive(file, { passphrase, signal: listenForStop() });
      if (flags.json) return printJson({ file, ...report });
      const counts = [
        counted(report.personas, 'persona'),
        counted(report.conversations, 'conversation'),
        counted(report.messages, 'message'),
        counted(report.facts, 'fact'),
      ];
      print(`${file}: ${counts.join(', ')}`);
      for (const warning of report.warnings) note(warning);
    });
  });
}

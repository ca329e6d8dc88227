import type { Command } from 'commander';
import { counted } from '../../../features/transfer/report.ts';
import { flagsOf } from '../flags.ts';
import { note, print, printJson } from '../output.ts';
import { listenForStop } from '../stop-requests.ts';
import { withCore } from '../with-core.ts';

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write the whole data folder, without keys, as an archive that import reads')
    .argument('<file>', 'the zip to write');
  command.action((file: string) => {
    const flags = flagsOf(command);
    return withCore(flags, { program: 'rapport export', access: 'guest' }, async ({ transfer }) => {
      const report = await transfer.exports.archive(file, listenForStop());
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

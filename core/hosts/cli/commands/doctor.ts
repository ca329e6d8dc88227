import type { Command } from 'commander';
import { toRapportError } from '../../../platform/errors.ts';
import { type Check, checkInstallation, checkOf, checkSetUp, DATABASE_ADVICE, failure } from '../doctor-checks.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { print, printJson, write } from '../output.ts';
import { withCore } from '../with-core.ts';

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red' } as const;

function show({ status, name, detail, advice }: Check): void {
  write(status.padEnd(9), COLOURS[status]);
  print(`${name}: ${detail}`);
  if (advice) print(`${''.padEnd(9)}${advice}`);
}

async function doctor(flags: CommonFlags): Promise<void> {
  const setUp = await withCore(flags, { program: 'rapport doctor', access: 'guest' }, checkSetUp).catch((error) => {
    if (toRapportError(error).code === 'INVALID_ARGUMENT') throw error;
    const isLocked = toRapportError(error).code === 'DATA_LOCKED';
    return [checkOf('Database', failure(error, isLocked ? 'Give its passphrase to check it.' : DATABASE_ADVICE))];
  });
  const checks = [...(await checkInstallation()), ...setUp];
  if (flags.json) printJson(checks);
  else checks.forEach(show);
  if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
}

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check Node, the native modules, the models, the provider and the database');
  command.action(() => doctor(flagsOf(command)));
}

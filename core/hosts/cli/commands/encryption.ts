import type { Command } from 'commander';
import { RapportError } from '../../../platform/errors.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { print, printJson } from '../output.ts';
import { askNewPassphrase, canAsk, withPassphrase } from '../passphrase.ts';

async function hold(flags: CommonFlags) {
  const { CoreHolder } = await import('../../core-holder.ts');
  return new CoreHolder({ program: 'rapport encrypt', dataFolder: flags.data });
}

async function encrypt(flags: CommonFlags): Promise<void> {
  const { givenPassphrase } = await import('../../../platform/encryption/folder-key.ts');
  const { newRecoveryCode } = await import('../../../platform/encryption/keys.ts');
  const passphrase = givenPassphrase() ?? (canAsk() ? await askNewPassphrase('A new passphrase') : undefined);
  if (!passphrase) throw new RapportError('INVALID_ARGUMENT', 'Give the new passphrase as RAPPORT_PASSPHRASE.');
  const recoveryCode = newRecoveryCode();
  const holder = await hold(flags);
  try {
    if (holder.key || holder.isLocked) throw new RapportError('INVALID_ARGUMENT', 'The data is encrypted already.');
    await holder.protection.encrypt({ passphrase, recoveryCode });
  } finally {
    await holder.close();
  }
  if (flags.json) printJson({ recoveryCode });
  else print(`Encrypted. If you lose the passphrase, only this recovery code opens your data:\n\n  ${recoveryCode}\n`);
}

async function decrypt(flags: CommonFlags): Promise<void> {
  const holder = await hold(flags);
  await withPassphrase('Passphrase or recovery code', async (passphrase) => {
    await holder.unlock(passphrase);
    await holder.protection.decrypt(passphrase);
  }).finally(() => holder.close());
  if (flags.json) printJson({ ok: true });
  else print('The data folder is no longer encrypted.');
}

export function addEncryption(program: Command): void {
  const on = program
    .command('encrypt')
    .description('encrypt the data folder with a passphrase, and print its recovery code');
  on.action(() => encrypt(flagsOf(on)));
  const off = program.command('decrypt').description('make an encrypted data folder plain again');
  off.action(() => decrypt(flagsOf(off)));
}

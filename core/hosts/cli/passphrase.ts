import { createInterface } from 'node:readline/promises';
import { cancelled, RapportError } from '../../platform/errors.ts';
import { note } from './output.ts';

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** With no output to write to, what is typed is not shown. */
export async function askSecret(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(`${question}: `);
  try {
    return await terminal.question('');
  } catch {
    throw cancelled();
  } finally {
    terminal.close();
    note('');
  }
}

export async function askNewPassphrase(question: string): Promise<string> {
  const { passphraseSchema } = await import('../../platform/encryption/keys.ts');
  const { validate } = await import('../../platform/validate.ts');
  const passphrase = validate(passphraseSchema, await askSecret(question), { name: 'The passphrase' });
  if (passphrase === (await askSecret('Once more'))) return passphrase;
  throw new RapportError('INVALID_ARGUMENT', 'The two passphrases differ. Nothing was changed.');
}

/** Tries the passphrase of the environment, if any, and then one that is typed. */
export async function withPassphrase<Result>(
  question: string,
  work: (passphrase: string | undefined) => Result | Promise<Result>,
): Promise<Result> {
  const { givenPassphrase } = await import('../../platform/encryption/folder-key.ts');
  try {
    return await work(givenPassphrase());
  } catch (error) {
    if (!(error instanceof RapportError && error.code === 'DATA_LOCKED')) throw error;
    if (canAsk()) return work(await askSecret(question));
    throw new RapportError('DATA_LOCKED', `${error.message} It is read from RAPPORT_PASSPHRASE.`);
  }
}

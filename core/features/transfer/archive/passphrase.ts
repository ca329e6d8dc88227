// An archive with a passphrase is its zip in the age format, which other programs open too.

import { Readable } from 'node:stream';
import { readSealed, type SealedFile, writeSealed } from '../../../platform/encryption/sealed-file.ts';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { invalidFile } from '../limits.ts';
import type { Source } from '../reading/source.ts';

const AGE_HEADER = 'age-encryption.org/v1\n';

export const hasPassphrase = ({ head }: Source): boolean =>
  head.toString('latin1', 0, AGE_HEADER.length) === AGE_HEADER;

const webStream = (bytes: AsyncIterable<Uint8Array>) =>
  Readable.toWeb(Readable.from(bytes)) as ReadableStream<Uint8Array>;

export async function addPassphrase(zip: SealedFile, to: SealedFile, passphrase: string): Promise<void> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.setPassphrase(passphrase.normalize('NFKC'));
  await writeSealed(await encrypter.encrypt(webStream(readSealed(zip))), to);
}

export async function removePassphrase(source: Source, to: SealedFile, passphrase: string | undefined): Promise<void> {
  if (!passphrase)
    throw new RapportError('DATA_LOCKED', 'This archive has a passphrase. Give it to import the archive.');
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addPassphrase(passphrase.normalize('NFKC'));
  try {
    await writeSealed(await decrypter.decrypt(webStream(source.bytes())), to);
  } catch (error) {
    if (error instanceof RapportError || systemCodeOf(error)) throw error;
    if (String(error).includes('no identity matched'))
      throw new RapportError('DATA_LOCKED', 'That is not the passphrase of this archive. Nothing was changed.');
    throw invalidFile('The archive is damaged or cut off. Download or copy it again.', error);
  }
}

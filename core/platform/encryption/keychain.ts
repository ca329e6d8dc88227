import { createRequire } from 'node:module';

/** Holds one random secret for each encrypted folder. Each method throws where there is no keychain, or it stays shut. */
export interface Keychain {
  get(id: string): string | undefined;
  set(id: string, secret: string): void;
  delete(id: string): void;
}

function entry(id: string) {
  if (process.env.RAPPORT_KEYCHAIN === 'off') throw new Error('RAPPORT_KEYCHAIN is off');
  const { Entry }: typeof import('@napi-rs/keyring') = createRequire(import.meta.url)('@napi-rs/keyring');
  // Linux would otherwise fall back to the kernel's keyring, which a restart empties.
  return new Entry('Rapport', id, { linux: { store: 'secret-service' } });
}

export const systemKeychain: Keychain = {
  get: (id) => entry(id).getPassword() ?? undefined,
  set: (id, secret) => entry(id).setPassword(secret),
  delete: (id) => void entry(id).deletePassword(),
};

/** For work that can do without the keychain. */
export function ifReachable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const isReachable = (keychain: Keychain): boolean => ifReachable(() => [keychain.get('probe')]) !== undefined;

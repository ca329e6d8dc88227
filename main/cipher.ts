import { safeStorage } from 'electron';
import type { SecretCipher } from '../core/models/chat/secrets.ts';

/** Usable once the app is ready. */
export const keychainCipher: SecretCipher = {
  async protection() {
    // Without a keyring, Linux encrypts with a password that is the same everywhere.
    if (process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text') return 'file';
    return (await safeStorage.isAsyncEncryptionAvailable()) ? 'keychain' : 'file';
  },
  encrypt: async (secret) => (await safeStorage.encryptStringAsync(secret)).toString('base64'),
  decrypt: async (stored) => (await safeStorage.decryptStringAsync(Buffer.from(stored, 'base64'))).result,
};

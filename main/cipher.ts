import { safeStorage } from 'electron';
import type { SecretCipher } from '../core/models/chat/secrets.ts';

/** Without a keyring, Linux encrypts with a password that is the same everywhere, and marks the result so. */
const isForShow = (sealed: Buffer) => process.platform === 'linux' && sealed.toString('latin1', 0, 3) === 'v10';

/** Usable once the app is ready. Each call may open the keychain. */
export const keychainCipher: SecretCipher = {
  async encrypt(secret) {
    if (process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text') return undefined;
    if (!(await safeStorage.isAsyncEncryptionAvailable())) return undefined;
    const sealed = await safeStorage.encryptStringAsync(secret);
    return isForShow(sealed) ? undefined : sealed.toString('base64');
  },
  decrypt: async (stored) => (await safeStorage.decryptStringAsync(Buffer.from(stored, 'base64'))).result,
};

import { onTestFinished } from 'vitest';
import { CoreHolder } from '../../core/hosts/core-holder.ts';
import { followingApi } from '../../core/hosts/http/recovery.ts';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { newRecoveryCode } from '../../core/platform/encryption/keys.ts';
import { DATA_PARENT } from './data-parent.ts';
import { teacher } from './memory.ts';
import { startScriptedOpenAi } from './scripted-openai.ts';
import { temporaryFolder } from './test-core.ts';

export const PAIR = { personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' };
export const PASSPHRASE = 'cörrect horse battery';

export function standInKeychain() {
  const entries = new Map();
  return {
    entries,
    get: (id) => entries.get(id),
    set: (id, secret) => entries.set(id, secret),
    delete: (id) => entries.delete(id),
  };
}

/** A data folder as the app holds it, with its API. `script` is the lessons of a `teacher`, or a responder. */
export async function heldFolder(script = {}, { dataFolder: folder = temporaryFolder(DATA_PARENT), ...options } = {}) {
  const server = await startScriptedOpenAi(typeof script === 'function' ? script : teacher(script));
  onTestFinished(server.close);
  const provider = { kind: 'openai', baseUrl: server.baseUrl };
  const holder = new CoreHolder({
    program: 'a test',
    dataFolder: folder,
    models: givenSettings({ provider }),
    ...options,
  });
  onTestFinished(() => holder.close());
  const api = followingApi(holder);
  const request = (method, path, init = {}) => api(new Request(`http://localhost/api${path}`, { method, ...init }));
  const ask = (method, path, body?) =>
    request(method, path, body && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } });
  const call = async (method, path, body?) => (await ask(method, path, body)).json();
  return {
    ...{ holder, folder, server, provider, request, ask, call },
    async say(text, sessionId?) {
      const turn = await holder.state.turns.send({ ...PAIR, text, sessionId });
      await holder.state.memory.consolidate(holder.state.profiles.look(PAIR));
      return turn;
    },
    said: () => holder.state.store.database.column("SELECT text FROM messages WHERE role = 'user' AND deleted = 0"),
    facts: async () => (await call('GET', '/memories')).memories,
    backUp: async () => (await call('POST', '/backups')).id,
    /** Gives the recovery code. */
    async encrypt(passphrase = PASSPHRASE) {
      const recoveryCode = newRecoveryCode();
      await holder.protection.encrypt({ passphrase, recoveryCode });
      return recoveryCode;
    },
    async importBytes(body, passphrase = '') {
      const headers = {
        'content-type': 'application/octet-stream',
        'rapport-passphrase': Buffer.from(passphrase).toString('base64'),
      };
      return (await request('POST', '/import', { body, headers })).json();
    },
  };
}

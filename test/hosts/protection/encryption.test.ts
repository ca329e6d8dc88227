import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openCore } from '../../../core/open-core.ts';
import { newRecoveryCode } from '../../../core/platform/encryption/keys.ts';
import { packagePath } from '../../../core/platform/locations.ts';
import { runCli } from '../../support/cli.ts';
import { heldFolder, PASSPHRASE, standInKeychain } from '../../support/held-folder.ts';
import { promisedIn } from '../../support/lived-in.ts';
import { filesHolding } from '../../support/memory.ts';
import { temporaryFolder, testAgent } from '../../support/test-core.ts';

const SECRET = 'I keep a quokka in the attic';
const LOCKED = { code: 'DATA_LOCKED' };

async function opened(dataFolder, options = {}) {
  const core = openCore({ program: 'a test', dataFolder, ...options });
  const said = core.store.database.column("SELECT text FROM messages WHERE role = 'user'");
  await core.close();
  return said;
}

/** An encrypted folder with one message, and a backup from before it was encrypted. */
async function encrypted(passphrase = PASSPHRASE, options = {}) {
  const held = await heldFolder({}, options);
  await held.say(SECRET);
  const backup = await held.backUp();
  return { ...held, backup, code: await held.encrypt(passphrase) };
}

test('no file holds a word, backups old and new included, and turning it off gives them back', async () => {
  const { folder, say, said, call, backUp, backup } = await encrypted();
  await say('The quokka is called Wimble');
  await backUp();
  expect(filesHolding(folder, 'quokka')).toEqual([]);
  expect((await call('GET', '/memories?query=quokka')).memories[0].text).toContain('quokka');
  expect((await call('POST', '/encryption/off', { current: 'not the passphrase' })).error).toMatchObject(LOCKED);
  await call('POST', '/encryption/off', { current: PASSPHRASE });
  expect([filesHolding(folder, 'quokka').length, existsSync(join(folder, 'rapport.keys'))]).toEqual([3, false]);
  await call('POST', `/backups/${backup}/restore`);
  expect(said()).toEqual([SECRET]);
});

test('a library folder made with a passphrase opens only with it, and a refusal changes nothing', async () => {
  const { agent, create, folder } = await testAgent(undefined, { passphrase: 'pw' });
  await agent.chat(SECRET);
  expect(filesHolding(folder, 'quokka')).toEqual([]);
  await agent.close();
  const bytes = () =>
    readdirSync(folder)
      .filter((name) => name !== 'rapport.lock')
      .map((name) => readFileSync(join(folder, name), 'latin1'));
  const before = bytes();
  for (const passphrase of [undefined, 'wrong']) await expect(create({ passphrase })).rejects.toMatchObject(LOCKED);
  expect(bytes()).toEqual(before);
  expect((await (await create()).recall('quokka'))[0].text).toBe(SECRET);
});

describe('the ways in', () => {
  test('a new passphrase ends the old one, in the backups too, and the code goes on working however it is typed', async () => {
    const { holder, folder, call, code, backup } = await encrypted();
    expect((await call('PUT', '/encryption/secrets', { passphrase: 'a thief’s choice' })).error).toMatchObject(LOCKED);
    await call('PUT', '/encryption/secrets', { current: code, passphrase: 'another passphrase' });
    await holder.close();
    const elsewhere = temporaryFolder();
    copyFileSync(join(folder, 'backups', backup), join(elsewhere, 'rapport.db'));
    for (const each of [folder, elsewhere]) {
      await expect(opened(each, { passphrase: PASSPHRASE })).rejects.toMatchObject(LOCKED);
      for (const passphrase of [
        'another passphrase',
        ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}`,
      ])
        expect(await opened(each, { passphrase })).toEqual([SECRET]);
    }
  });

  test('the keychain opens it, and with its entry gone the code does, once', async () => {
    const keychain = standInKeychain();
    const { holder, folder, code } = await encrypted(null, { keychain });
    await holder.close();
    expect(await opened(folder, { keychain })).toEqual([SECRET]);
    keychain.entries.clear();
    await expect(opened(folder, { keychain })).rejects.toMatchObject(LOCKED);
    expect(await opened(folder, { keychain, passphrase: code })).toEqual([SECRET]);
    expect(await opened(folder, { keychain })).toEqual([SECRET]);
  });

  test('a passphrase takes the key from the keychain, and deleting everything leaves no key', async () => {
    const keychain = standInKeychain();
    const { call, folder } = await encrypted(null, { keychain });
    await call('PUT', '/encryption/secrets', { passphrase: PASSPHRASE });
    expect(keychain.entries.size).toBe(0);
    await call('PUT', '/encryption/secrets', { current: PASSPHRASE, passphrase: null });
    expect(keychain.entries.size).toBe(1);
    const mine = ['rapport.db.notes', 'secrets.json.bak', 'rapport-damaged-goods', 'backups/manual-2.db'];
    for (const name of mine) writeFileSync(join(folder, name), 'mine');
    await call('POST', '/data/delete', { confirm: 'delete everything' });
    expect([keychain.entries.size, (await call('GET', '/encryption')).isEncrypted]).toEqual([0, false]);
    expect(mine.filter((name) => existsSync(join(folder, name)))).toEqual(mine);
  });

  test('a copy of a folder leaves the keychain’s entry to the original', async () => {
    const keychain = standInKeychain();
    const [{ holder, folder }, dataFolder] = [await encrypted(null, { keychain }), temporaryFolder()];
    await holder.close();
    cpSync(folder, dataFolder, { recursive: true });
    await (await heldFolder({}, { dataFolder, keychain })).holder.deleteEverything();
    expect(await opened(folder, { keychain })).toEqual([SECRET]);
  });

  test('a server that was started with a passphrase stays encrypted when all is deleted', async () => {
    const { holder, folder, say } = await heldFolder({}, { passphrase: PASSPHRASE });
    await holder.deleteEverything();
    await say(SECRET);
    expect(filesHolding(folder, 'quokka')).toEqual([]);
  });

  test('a backup that lost its keys gets them again, and opens in the place of another folder’s database', async () => {
    const [{ holder, folder, backup }, other] = [await encrypted(), await encrypted('its own passphrase')];
    await Promise.all([holder.close(), other.holder.close()]);
    const path = join(folder, 'backups', backup);
    writeFileSync(path, readFileSync(path).subarray(0, -4_096));
    await opened(folder, { passphrase: PASSPHRASE });
    copyFileSync(path, join(other.folder, 'rapport.db'));
    expect(await opened(other.folder, { passphrase: PASSPHRASE })).toEqual([SECRET]);
  });

  test('with no keychain a passphrase is needed, and the folder is left as it was', async () => {
    const { call, say, said } = await heldFolder();
    await say(SECRET);
    const { recoveryCode, hasKeychain } = await call('POST', '/encryption/choices');
    expect((await call('POST', '/encryption/on', { passphrase: null, recoveryCode })).error.message).toContain(
      'no keychain',
    );
    expect([hasKeychain, (await call('GET', '/encryption')).isEncrypted, said()]).toEqual([false, false, [SECRET]]);
  });

  test('a lost keys file is taken from a backup, and without one the folder is locked, not damaged', async () => {
    const { holder, folder } = await encrypted();
    await holder.close();
    writeFileSync(join(folder, 'rapport.keys'), '{"vers');
    expect(await opened(folder, { passphrase: PASSPHRASE })).toEqual([SECRET]);
    for (const name of ['rapport.keys', 'backups']) rmSync(join(folder, name), { recursive: true });
    await expect(opened(folder, { passphrase: PASSPHRASE })).rejects.toMatchObject(LOCKED);
  });
});

test('a backup restores on another computer, into an empty folder or one with its own key', async () => {
  const { folder, backup, code } = await encrypted();
  const carryTo = (dataFolder) => {
    mkdirSync(join(dataFolder, 'backups'), { recursive: true });
    copyFileSync(join(folder, 'backups', backup), join(dataFolder, 'backups', backup));
    return dataFolder;
  };
  const empty = await heldFolder({}, { dataFolder: carryTo(temporaryFolder()) });
  expect((await empty.call('GET', '/status')).error).toMatchObject(LOCKED);
  await empty.call('POST', '/unlock', { passphrase: code });
  expect((await empty.call('GET', '/status')).error.code).toBe('DATA_DAMAGED');
  await empty.call('POST', `/backups/${backup}/restore`);

  const other = await heldFolder();
  await other.encrypt('its own passphrase');
  carryTo(other.folder);
  expect((await other.call('POST', `/backups/${backup}/restore`)).error).toMatchObject(LOCKED);
  await other.call('POST', `/backups/${backup}/restore`, { passphrase: PASSPHRASE });
  expect([empty.said(), other.said(), filesHolding(other.folder, 'quokka')]).toEqual([[SECRET], [SECRET], []]);
});

test('a damaged backup that cannot be encrypted is kept, and named', async () => {
  const { folder, say, backUp, encrypt, call } = await heldFolder();
  await say(SECRET);
  const path = join(folder, 'backups', await backUp());
  writeFileSync(path, readFileSync(path).subarray(0, 20_000));
  await encrypt();
  expect((await call('GET', '/encryption')).plainFiles).toEqual([path]);
});

test('a format 7 folder is encrypted whole, with the copy from before its migration', async () => {
  const [dataFolder, fixture] = [temporaryFolder(), packagePath('test/fixtures/formats/format-7')];
  writeFileSync(join(dataFolder, 'rapport.db'), gunzipSync(readFileSync(`${fixture}.db.gz`)));
  const { holder, encrypt, call } = await heldFolder({}, { dataFolder, now: () => new Date('2026-03-02T09:00:00Z') });
  await encrypt();
  expect(filesHolding(dataFolder, 'lavender')).toEqual([]);
  await call('POST', `/backups/${holder.backups.list()[0].id}/restore`);
  expect(promisedIn(holder.state)).toMatchObject(JSON.parse(readFileSync(`${fixture}.json`, 'utf8')));
});

describe('archives', () => {
  test('an encrypted folder gives a plain one only when asked, and a passphrase opens the other', async () => {
    const { ask, call, folder } = await encrypted();
    expect((await call('GET', '/export')).error.message).toContain('passphrase');
    const bytesOf = async (passphrase) =>
      Buffer.from(await (await ask('POST', '/export', { passphrase })).arrayBuffer());
    expect((await bytesOf(null)).toString('latin1', 0, 2)).toBe('PK');
    const archive = await bytesOf('the archive’s own');
    const { importBytes, said } = await heldFolder();
    for (const passphrase of ['', PASSPHRASE])
      expect((await importBytes(archive, passphrase)).error).toMatchObject(LOCKED);
    expect((await importBytes(archive.subarray(0, -9), 'the archive’s own')).error.code).toBe('INVALID_FILE');
    expect(said()).toEqual([]);
    await importBytes(archive, 'the archive’s own');
    expect([said(), filesHolding(folder, 'quokka')]).toEqual([[SECRET], []]);
  });

  test('an upload is not readable while it waits on the disk', async () => {
    const { request, folder } = await heldFolder();
    const { readable, writable } = new TransformStream();
    const answer = request('POST', '/import', { body: readable, duplex: 'half' });
    const writer = writable.getWriter();
    await writer.write(Buffer.from(SECRET.repeat(100)));
    const waiting = () =>
      readdirSync(join(folder, 'rapport-scratch')).map(
        (name) => readFileSync(join(folder, 'rapport-scratch', name)).length,
      );
    await expect.poll(waiting).toEqual([SECRET.length * 100]);
    expect(filesHolding(folder, 'quokka')).toEqual([]);
    await writer.close();
    expect((await answer).status).toBe(400);
  });
});

test('the command line encrypts, reads, exports and decrypts by RAPPORT_PASSPHRASE', async () => {
  const { holder, folder, say } = await heldFolder();
  await say(SECRET);
  await holder.close();
  const run = async (words, passphrase = PASSPHRASE, data = folder) =>
    (await runCli([...words, '--data', data, '--json'], '', { env: { RAPPORT_PASSPHRASE: passphrase } })).json()[0];
  const { recoveryCode } = await run(['encrypt']);
  for (const wrong of ['', newRecoveryCode()])
    expect((await run(['recall', 'quokka'], wrong)).error).toMatchObject(LOCKED);
  const [archive, moved] = [join(temporaryFolder(), 'all.zip.age'), temporaryFolder()];
  await run(['export', archive]);
  expect(await run(['import', archive], PASSPHRASE, moved)).toMatchObject({ type: 'archive', newMessages: 2 });
  expect([filesHolding(folder, 'quokka'), filesHolding(moved, 'quokka')]).toEqual([[], []]);
  await run(['decrypt'], recoveryCode);
  expect(await opened(folder)).toEqual([SECRET]);
});

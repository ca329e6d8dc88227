import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { UserStore } from '../../core/features/profiles/sql.ts';
import { replay } from '../../core/features/relationship/rules/fold.ts';
import { firstState } from '../../core/features/relationship/rules/state.ts';
import { openCore } from '../../core/open-core.ts';
import { Database } from '../../core/platform/database/database.ts';
import { migrate } from '../../core/platform/database/migrate.ts';
import { CURRENT_FORMAT, MIGRATIONS } from '../../core/platform/database/migrations/index.ts';
import { bundleOf } from '../../scripts/test-bundles.ts';
import { largeGptExport } from '../support/chat-files.ts';
import { temporaryFolder } from '../support/test-core.ts';
import { testTransfer } from '../support/transfer.ts';

const KILLS = Number(process.env.RAPPORT_KILLS ?? 12);
const PROCESS = bundleOf('test/support/doomed-process.ts');
const THINGS = 'canoe banjo loom kiln tuba yurt anvil sextant hammock tandem abacus easel'.split(' ');
const LESSONS = Object.fromEntries(THINGS.map((thing) => [`I own a ${thing}`, `The user owns a ${thing}`]));
const IMPORTED_MESSAGES = 2_000;

/** Returns what the process acknowledged, and a core that opened after it, with a database that checks clean. */
async function killed(task, access: 'owner' | 'guest' = 'owner') {
  const child = spawn(process.execPath, [PROCESS, JSON.stringify(task)], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [output, [, signal]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(signal).toBe('SIGKILL');
  const core = openCore({ program: 'a test', dataFolder: task.folder, access });
  onTestFinished(core.close);
  const { database } = core.store;
  expect([database.column('PRAGMA integrity_check'), database.all('PRAGMA foreign_key_check')]).toEqual([['ok'], []]);
  return {
    core,
    acknowledged: output.split('\n').filter(Boolean),
    count: (rows) => database.value(`SELECT count(*) FROM ${rows}`),
  };
}

/** `share` says how far through its work the process is killed, from 0 to 1. */
const upTo = (most, share) => 1 + Math.floor(most * share);

const SCENES = {
  async chat(share) {
    const { core: first, pair, folder, server } = await testTransfer();
    await first.close();
    const { core, acknowledged, count } = await killed({
      work: 'chat',
      folder,
      baseUrl: server.baseUrl,
      afterWrites: upTo(80, share),
    });
    const stored = core.store.database.column('SELECT id FROM messages UNION SELECT text FROM messages');
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    const replies = "messages WHERE role = 'companion'";
    expect(
      count(`${replies} AND seq IN (SELECT reply_seq FROM traces) AND parent_seq IN (SELECT message_seq FROM ledger)`),
    ).toBe(count(replies));
    expect(count('extractions')).toBe(count("ledger WHERE kind = 'message'"));
    const entries = core.store.ledger.activeFrom(pair.id, 0);
    const folded = replay(
      firstState(core.relationships.ledger.state(pair).temperament, 1),
      entries.map(({ entry }) => entry),
    );
    expect(entries.map(({ id }) => core.store.ledger.outcomeOf(id)?.state)).toEqual(folded.map(({ state }) => state));
  },

  async extraction(share) {
    const { core: first, pair, plant, folder, server } = await testTransfer(LESSONS);
    plant(
      Object.keys(LESSONS).flatMap((told) => [told, 'Lovely.']),
      { learnFacts: true },
    );
    await first.close();
    const { core, count } = await killed({
      work: 'extraction',
      folder,
      baseUrl: server.baseUrl,
      afterWrites: upTo(80, share),
    });
    const done = count('extractions WHERE done = 1');
    expect(
      core.memory.facts
        .list(pair)
        .map((fact) => fact.text)
        .sort(),
    ).toEqual(Object.values(LESSONS).slice(0, done).sort());
    expect([count('statements'), core.memory.status(pair).pending]).toEqual([done, THINGS.length - done]);
  },

  /** In turn: a chat file or an archive, and opened afterwards by an owner or by a guest. */
  async import(share, round) {
    const [from, to] = [await testTransfer(), await testTransfer()];
    let path = from.fileOf(largeGptExport(IMPORTED_MESSAGES / 20));
    if (round % 2) path = await from.importPath(path, { learn: true }).then(() => from.archive());
    to.plant(['mine']);
    const before = await to.contents();
    await to.core.close();
    const point =
      share < 0.8
        ? { afterMessages: upTo(IMPORTED_MESSAGES, share / 0.8) }
        : { afterWrites: round % 2 ? 2 : upTo(1_000, share - 0.8) };
    const task = { work: 'import', folder: to.folder, baseUrl: to.server.baseUrl, path, ...point };
    const { core, acknowledged, count } = await killed(task, round % 4 < 2 ? 'guest' : 'owner');
    if (acknowledged.length === 0 && count('messages') === 1) expect(await to.contents(core)).toEqual(before);
    else expect([count('messages'), count('extractions')]).toEqual([IMPORTED_MESSAGES + 1, IMPORTED_MESSAGES / 2]);
  },

  async migration(share) {
    const folder = temporaryFolder();
    const old = new Database(join(folder, 'rapport.db'));
    migrate(old, MIGRATIONS.slice(0, 1));
    new UserStore(old).ensure('ilvy', 0);
    old.close();
    const { core } = await killed({ work: 'migration', folder, afterWrites: upTo(2 * MIGRATIONS.length + 4, share) });
    expect(core.store.database.value('PRAGMA user_version')).toBe(CURRENT_FORMAT);
    expect([core.store.users.list(), core.personas.list().length]).toEqual([[{ id: 'ilvy', name: null }], 4]);
  },
};

const names = Object.keys(SCENES);
const kills = Array.from({ length: KILLS }, (_, index) => ({
  name: names[index % names.length],
  round: Math.floor(index / names.length),
  share: (hash('sha256', `kill ${index}`, 'buffer').readUInt32LE() % 1_000) / 1_000,
}));

test.each(kills)(
  '$name, killed at $share of its way, leaves a sound database, with nothing lost or half done',
  ({ name, share, round }) => SCENES[name](share, round),
);

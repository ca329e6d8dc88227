import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCore } from '../../../core/open-core.ts';
import { heldFolder, PAIR } from '../../support/held-folder.ts';

test('it says what is lost and what was deleted, and the deleted returns only when asked for', async () => {
  const { holder, say, said, call, backUp } = await heldFolder();
  const first = await say('kept');
  const { userMessageId } = await say('a deleted message');
  const { id: sessionId } = holder.state.conversations.create(holder.state.profiles.look(PAIR), {});
  await say('in a deleted conversation', sessionId);
  await holder.state.turns.send({ ...PAIR, userId: 'guest', text: 'of a deleted profile' });
  const [fact, goal] = [
    await call('POST', '/memories', { text: 'The user rows' }),
    await call('POST', '/goals', { title: 'Row' }),
  ];
  const backup = await backUp();
  await call('POST', `/memories/${fact.id}/undo`);
  await call('DELETE', `/goals/${goal.id}`);
  await say('after the backup', first.sessionId);
  for (const path of [
    `/messages/${userMessageId}`,
    `/sessions/${sessionId}`,
    '/users/guest',
    '/identities/THE_REALIST',
  ])
    await call('DELETE', path);

  expect((await call('POST', `/backups/${backup}/compare`, {})).comparison).toEqual({
    lost: { personas: 0, users: 0, conversations: 0, messages: 2, facts: 0, goals: 0 },
    deleted: { personas: 1, users: 1, conversations: 2, messages: 2, facts: 1, goals: 1 },
  });
  for (const _twice of [1, 2]) {
    await call('POST', `/backups/${backup}/restore`);
    expect([said(), holder.state.personas.list().length]).toEqual([['kept'], 3]);
    expect(holder.state.store.database.all('SELECT id FROM facts UNION SELECT id FROM goals')).toEqual([]);
  }
  await call('POST', `/backups/${backup}/restore`, { bringBackDeleted: true });
  expect([said().length, holder.state.personas.list().length]).toEqual([4, 4]);
});

test('after five restores in a row, the newest data is still in a safety copy', async () => {
  const { holder, say, said, call, backUp } = await heldFolder();
  await say('old');
  const backup = await backUp();
  await say('newest');
  for (let count = 0; count < 5; count++) await call('POST', `/backups/${backup}/restore`);
  await call('POST', `/backups/${holder.backups.list().findLast(({ kind }) => kind === 'safety').id}/restore`);
  expect(said()).toEqual(['old', 'newest']);
});

async function trusting() {
  const held = await heldFolder({}, { models: undefined });
  const { call, holder } = held;
  const choose = (baseUrl) => call('PUT', '/models/settings', { s1: { provider: { kind: 'openai', baseUrl } } });
  await choose('http://127.0.0.1:1/old');
  const config = { kept: { command: 'no-such-program' }, removed: { command: 'no-such-program', args: ['x'] } };
  const [kept, removed] = await holder.state.tools.mcp.servers.add(config);
  await holder.state.tools.mcp.servers.update(kept.id, { alwaysAllow: { run: true } });
  holder.state.store.database.exec(
    "UPDATE mcp_servers SET confirmed = 1; INSERT INTO invitations VALUES ('default_user', 'a hash')",
  );
  const trusted = async () => ({
    servers: holder.state.store.database.column('SELECT name FROM mcp_servers WHERE confirmed'),
    grants: holder.state.store.database.column(
      'SELECT tool FROM mcp_allowed_tools UNION SELECT token_hash FROM invitations',
    ),
    address: (await call('GET', '/models/settings')).settings.s1.provider.baseUrl,
  });
  return { ...held, choose, kept, removed, trusted, backup: await held.backUp() };
}

test('it revives no server, allowance, token or model address', async () => {
  const { holder, call, choose, kept, removed, trusted, backup } = await trusting();
  await choose('http://127.0.0.1:1/new');
  await holder.state.tools.mcp.servers.remove(removed.id);
  await holder.state.tools.mcp.servers.update(kept.id, { alwaysAllow: { run: false } });
  holder.state.store.database.exec('DELETE FROM invitations');
  await call('POST', `/backups/${backup}/restore`, { bringBackDeleted: true });
  expect(await trusted()).toEqual({ servers: ['kept'], grants: [], address: 'http://127.0.0.1:1/new' });
});

test('a missing database brings recovery, after which nothing is trusted', async () => {
  const { holder, folder, call, trusted, backup } = await trusting();
  await holder.change(() => rmSync(join(folder, 'rapport.db')));
  expect((await call('GET', '/status')).error.code).toBe('DATA_DAMAGED');
  expect(() => openCore({ program: 'a guest', dataFolder: folder, access: 'guest' })).toThrow('missing');
  await call('POST', `/backups/${backup}/restore`);
  expect(await trusted()).toEqual({ servers: [], grants: [], address: undefined });
});

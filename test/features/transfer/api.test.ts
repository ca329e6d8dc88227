import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { largeGptExport, tavernChat } from '../../support/chat-files.ts';
import { testTransfer } from '../../support/transfer.ts';

const AS_STREAM = { accept: 'text/event-stream' };
const scratchOf = (folder) => readdirSync(join(folder, 'rapport-scratch'));

test('a file past the limit of other bodies is imported with progress, and no copy of it stays', async () => {
  const { api, folder, sessions } = await testTransfer();
  const body = largeGptExport(3) + ' '.repeat(26 * 2 ** 20);
  const response = await api.request('/api/import', { method: 'POST', body, headers: AS_STREAM });
  const events = (await response.text()).match(/(?<=^data: ).*/gm).map((line) => JSON.parse(line));
  expect(events[0]).toMatchObject({ type: 'progress', totalBytes: body.length });
  expect(events.at(-1)).toMatchObject({ type: 'done', report: { conversations: 3, messages: 60 } });
  expect([sessions().length, scratchOf(folder)]).toEqual([3, []]);
});

test('leaving the stream cancels the import', async () => {
  const { api, folder, sessions } = await testTransfer();
  const response = await api.request('/api/import', {
    method: 'POST',
    body: largeGptExport(1_500),
    headers: AS_STREAM,
  });
  await expect.poll(() => sessions().length, { timeout: 60_000 }).toBeGreaterThan(0);
  await response.body.cancel();
  await expect.poll(() => scratchOf(folder), { timeout: 60_000 }).toEqual([]);
  expect(sessions()).toEqual([]);
});

test('a preview stores nothing, and a refusal has its status', async () => {
  const { api, sessions } = await testTransfer();
  const post = (query, body, headers = {}) => api.request(`/api/import?${query}`, { method: 'POST', body, headers });
  expect(await (await post('preview=true', tavernChat(['one']))).json()).toMatchObject({ type: 'chat', messages: 1 });
  expect((await post('', '')).status).toBe(400);
  expect((await post('personaKey=NOBODY', tavernChat(['one']))).status).toBe(404);
  expect((await post('', 'x', { 'content-length': String(3 * 2 ** 30) })).status).toBe(413);
  expect(sessions()).toEqual([]);
});

test('the archive that is downloaded can be imported', async () => {
  const [from, to] = [await testTransfer(), await testTransfer()];
  await from.say('hello');
  const response = await from.api.request('/api/export');
  expect(response.headers.get('content-disposition')).toContain('Rapport%202026-03-02.zip');
  await to.bring(await response.bytes());
  expect(to.page()).toEqual(from.page());
  await expect.poll(() => scratchOf(from.folder)).toEqual([]);
});

test('a conversation exports with its generated messages marked, and its JSON Lines import again', async () => {
  const [from, to] = [await testTransfer(), await testTransfer()];
  const { sessionId, replyId } = await from.say('```\nan open fence');
  from.server.enqueue('Second try.');
  await from.core.turns.regenerate(replyId);
  from.core.conversations.rename(sessionId, '../<b>Kites</b>\r\n雲');
  const exported = (format) => from.api.request(`/api/sessions/${sessionId}/export?format=${format}`);

  const markdown = await exported('markdown');
  expect(markdown.headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''b%20Kites%20b%20%E9%9B%B2.md");
  expect(await markdown.text()).toMatch(
    /^# \.\.\/\\<b\\>.*\*\*You\*\*, Monday.*> ```\n> an open fence.*\(AI-generated\).*> Second try\.\n$/s,
  );

  const lines = await (await exported('jsonl')).text();
  expect(
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).extra?.ai_generated),
  ).toEqual([undefined, undefined, true]);
  expect(await to.bring(lines)).toMatchObject({ messages: 2, warnings: [] });
  const seen = ({ page }) =>
    page().map(({ role, text, thought, at, alternatives }) => [role, text, thought, at, alternatives.length]);
  expect(seen(to)).toEqual(seen(from));
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importFixture, tavernChat } from '../support/chat-files.ts';
import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('history is imported, exported, restored, recovered and deleted', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const openData = async () => {
    await app.goTo('Settings');
    await chatOn(app.page).button('Your data').click();
  };
  await app.say('Said before the backup');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const held = new DataTransfer();
      held.items.add(new File([text], '<b>clock</b>.jsonl'));
      return held;
    },
    readFileSync(importFixture('chat-unused-cut-off.jsonl'), 'utf8'),
  );
  await page.dispatchEvent('body', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(chat.dialog).toContainText(/<b>clock<\/b>\.jsonl.*cut off \(line 6\)/);
  await expect(chat.dialog).toContainText('You have no companion called Wendeline Cogsby.');
  await chat.dialog.getByRole('switch', { name: 'Count toward our relationship' }).click();
  await app.expectAccessible();
  await chat.dialog.getByRole('button', { name: 'Import' }).click();
  await chat.dialog.getByRole('button', { name: 'Done' }).click();
  await expect(chat.conversations).toHaveText(['Said before the backup', 'Could it be the pigeons?']);

  await chat.button('Options for Could it be the pigeons?').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export as Markdown').click()]);
  expect(download.suggestedFilename()).toBe('Could it be the pigeons.md');
  expect(readFileSync(await download.path(), 'utf8')).toContain('**Wendeline Cogsby** (AI-generated)');

  await openData();
  await chat.button('Back up now').click();
  const mine = page.getByRole('listitem').filter({ hasText: 'Made by you' });
  await expect(mine).toBeVisible();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), chat.button('Choose files').click()]);
  await chooser.setFiles([importFixture('untitled.json'), importFixture('chatgpt-split.zip')]);
  await expect(chat.dialog.getByRole('alert')).toContainText('empty');
  for (const name of ['Next file', 'Import', 'Done']) await chat.dialog.getByRole('button', { name }).click();
  await app.expectAccessible();

  await page.setViewportSize({ width: 900, height: 600 });
  const fileOf = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const [again] = await Promise.all([page.waitForEvent('filechooser'), chat.button('Choose files').click()]);
  await again.setFiles([
    fileOf('chat.jsonl', tavernChat(['Any post?', 'One letter.'])),
    fileOf('card.json', JSON.stringify({ name: 'Bramblot', description: 'A hedgehog.', first_mes: 'Hello.' })),
  ]);
  await expect(chat.dialog).toContainText('A companion');
  for (const name of ['Import', 'Next file']) await chat.dialog.getByRole('button', { name }).click();
  await expect(chat.dialog.getByLabel('Companion').locator(':checked')).toHaveText('Bramblot');
  await expect(chat.dialog).toContainText('BramblotChat history');
  await expect(chat.dialog.getByRole('switch', { name: 'Count toward' })).toBeInViewport({ ratio: 1 });
  await chat.dialog.getByRole('button', { name: 'Cancel' }).click();

  await mine.getByRole('button', { name: 'Restore' }).click();
  await expect(chat.dialog).toContainText('safety copy');
  await chat.dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Safety copy, from before a restore')).toBeVisible();
  expect((await app.api('GET', '/sessions')).sessions).toHaveLength(2);

  const { dataFolder } = await app.api('GET', '/status');
  await app.stop();
  writeFileSync(join(dataFolder, 'rapport.db'), Buffer.alloc(8_192));
  const after = chatOn(await app.start());
  await expect(app.page.getByRole('heading', { name: 'Your data needs a repair' })).toBeVisible();
  await app.expectAccessible();
  await app.page.getByRole('listitem').filter({ hasText: 'Safety copy' }).getByRole('button').click();
  await after.dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(after.conversations).toHaveCount(5);

  await openData();
  await after.button('Delete all my data').click();
  await after.dialog.getByRole('textbox').fill('delete everything');
  await Promise.all([app.page.waitForEvent('load'), after.button('Delete everything').click()]);
  expect(await app.api('GET', '/preferences')).toMatchObject({ setupDone: false });
  expect((await app.api('GET', '/backups')).backups).toEqual([]);
});

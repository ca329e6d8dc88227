import { filesHolding } from '../support/memory.ts';
import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

const SECRET = 'I keep a quokka in the attic';
const PASSPHRASE = 'correct horse battery';

async function typeNew(page, passphrase) {
  await page.getByLabel('New passphrase').fill(passphrase);
  await page.getByLabel('Once more').fill(passphrase);
}

async function unlock(page, secret) {
  await expect(page.getByRole('heading', { name: 'Rapport is locked' })).toBeVisible();
  await page.getByLabel('Passphrase or recovery code').fill(secret);
  await page.keyboard.press('Enter');
}

test('the first run encrypts, the app locks, and the recovery code lets a new passphrase be set', async ({ app }) => {
  let page = await app.start();
  await page.setViewportSize({ width: 900, height: 600 });
  await page.getByLabel('What should we call you?').fill('Robin');
  await page.keyboard.press('Enter');
  await typeNew(page, PASSPHRASE);
  await expect(chatOn(page).button('Encrypt')).toBeDisabled();
  const code = await page.locator('pre').innerText();
  await page.getByLabel('I have saved my recovery code').click();
  await app.expectAccessible();
  await chatOn(page).button('Encrypt').click();
  await expect(page.getByRole('heading', { name: 'Who would' })).toBeVisible();
  await app.api('PUT', '/models/settings', { s1: { provider: { kind: 'openai', baseUrl: app.model.baseUrl } } });
  await app.api('PATCH', '/preferences', { setupDone: true });
  await app.say(SECRET);
  expect(filesHolding((await app.api('GET', '/status')).dataFolder, 'quokka')).toEqual([]);

  await page.keyboard.press('ControlOrMeta+Shift+L');
  await unlock(page, 'a guess');
  await expect(page.getByRole('alert')).toContainText('not the right passphrase');
  expect(await page.content()).not.toContain('quokka');
  await app.expectAccessible();
  await unlock(page, PASSPHRASE);
  await expect(chatOn(page).message(SECRET)).toBeVisible();

  page = await app.restart();
  await unlock(page, code);
  await app.goTo('Settings');
  await chatOn(page).button('Privacy').click();
  await page.getByLabel('Lock when not in use').selectOption('Never');
  await chatOn(page).button('Change passphrase').click();
  await page.getByLabel('Passphrase or recovery code').fill(code);
  await typeNew(page, 'a newer passphrase');
  await chatOn(page).button('Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await chatOn(page).button('Lock now').click();
  await unlock(page, 'a newer passphrase');
  await expect(page.getByLabel('Lock when not in use')).toHaveValue('');
});

test('an existing folder is offered encryption, exports with a passphrase, and is turned plain again', async ({
  app,
}) => {
  const page = await app.open();
  const chat = chatOn(page);
  await app.say(SECRET);
  await app.api('POST', '/backups');
  const { dataFolder } = await app.api('GET', '/status');
  await app.api('PATCH', '/encryption', { wasOffered: false });
  await expect(chat.button('Encrypt')).toBeVisible();
  await chat.button('Encrypt').click();
  await typeNew(page, PASSPHRASE);
  await page.getByLabel('I have saved my recovery code').click();
  await Promise.all([page.waitForEvent('load'), chat.button('Encrypt').click()]);
  await expect(chat.message(SECRET)).toBeVisible();
  expect(filesHolding(dataFolder, 'quokka')).toEqual([]);

  await app.goTo('Settings');
  await chat.button('Your data').click();
  await chat.button('Export everything').click();
  await typeNew(page, 'for the archive');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    chat.dialog.getByRole('button', { name: 'Export' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.zip\.age$/);

  await app.api('DELETE', `/sessions/${(await app.api('GET', '/sessions')).sessions[0].id}`);
  await page.getByRole('listitem').filter({ hasText: 'Made by you' }).getByRole('button', { name: 'Restore' }).click();
  await expect(chat.dialog.getByRole('checkbox', { name: /deleted since: 1 conversation/ })).not.toBeChecked();
  await chat.button('Cancel').click();

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), chat.button('Choose files').click()]);
  await chooser.setFiles(await download.path());
  await page.getByLabel('This archive’s passphrase').fill('for the archive');
  await page.keyboard.press('Enter');
  for (const name of ['Import', 'Done']) await chat.dialog.getByRole('button', { name }).click();

  await chat.button('Privacy').click();
  await chat.button('Turn encryption off').click();
  await page.getByLabel('Passphrase or recovery code').fill(PASSPHRASE);
  await chat.dialog.getByRole('button', { name: 'Turn encryption off' }).click();
  await expect(page.getByRole('heading', { name: 'Your data is not encrypted' })).toBeVisible();
  expect(filesHolding(dataFolder, 'quokka')).toContain('rapport.db');
});

import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('conversations, companions and profiles are kept apart, and a temporary chat leaves nothing', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const choose = async (menu: string, item: string) => {
    await chat.button(menu).click();
    await page.getByRole('menu').getByText(item, { exact: true }).click();
  };
  await app.say('About my garden');
  await chat.composer.fill('half a thought');
  await chat.button('New conversation').first().dblclick();
  await expect(chat.conversations).toHaveText(['New conversation', 'About my garden']);
  await expect(chat.composer).toHaveValue('');
  const familiarity = await chat.gauge('Familiarity');
  await app.say('About my job');
  await choose('Options for About my job', 'Rename');
  await chat.dialog.getByLabel('Title').fill('Work <b>talk</b>');
  await page.keyboard.press('Enter');
  await expect(chat.conversations).toHaveText(['Work <b>talk</b>', 'About my garden']);
  expect(await chat.gauge('Familiarity')).toBeGreaterThan(familiarity);
  await choose('Options for Work <b>talk</b>', 'Delete');
  await chat.dialog.getByRole('switch', { name: 'Also undo its effect' }).click();
  await app.expectAccessible();
  await chat.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(chat.conversations).toHaveText(['About my garden']);
  await expect(chat.composer).toHaveValue('half a thought');
  await expect.poll(() => chat.gauge('Familiarity')).toBe(familiarity);

  await chat.button('Temporary chat').click();
  await expect(page.getByRole('heading', { name: 'Off the record' })).toBeVisible();
  await app.say('The password is marzipan', 'Noted, for now.');
  await app.say('What was it?', 'You just told me.');
  await expect(chat.message('You just told me.')).toBeVisible();
  expect(app.lastRequest()?.prompt).toContain('marzipan');
  await chat.composer.fill('more marzipan');
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('marzipan');
  await chat.button('End chat').click();
  await expect(chat.message('About my garden')).toBeVisible();
  expect((await app.api('GET', '/messages?query=marzipan')).hits).toEqual([]);
  expect(await chat.gauge('Familiarity')).toBe(familiarity);

  await chat.button('Talk to The Realist').click();
  await expect(page.getByRole('heading', { name: 'The Realist' })).toBeVisible();
  await expect(chat.conversations).toHaveText(['New conversation']);
  await chat.button('Talk to The Chill Gen Z').click();
  await expect(chat.message('About my garden')).toBeVisible();

  await choose('Profile: Sam', 'Add a profile');
  await chat.dialog.getByLabel('Name').fill('Ada');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /, Ada$/ })).toBeVisible();
  await expect(chat.conversations).toHaveText(['New conversation']);
  expect(await chat.gauge('Familiarity')).toBe(0);
  await choose('Profile: Ada', 'Manage profiles');
  await chat.button('Rename Ada').click();
  await chat.dialog.getByLabel('Name').fill('Ada L');
  await page.keyboard.press('Enter');
  await chat.button('Delete Ada L').click();
  await chat.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(chat.button('Profile: Sam')).toBeVisible();

  await chat.button('Appearance').click();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('radio', { name: 'System' }).click();
  await app.goTo('Chat');
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(chat.panel).toBeHidden();
  await chat.button('Show mood and trust').click();
  const numbers = chat.button('The numbers');
  await expect(numbers).toHaveAttribute('aria-expanded', 'true');
  await chat.button('All 28').click();
  await expect(chat.dialog.getByRole('region', { name: 'Feelings' }).getByRole('meter')).toHaveCount(28);
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(chat.button('Show mood and trust')).toBeFocused();
});

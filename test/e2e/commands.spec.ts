import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('the palette, the keys and the desktop menu reach the same commands', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const { keyboard } = page;
  const input = page.getByRole('combobox', { name: /^Command/ });
  const active = page.getByRole('option', { selected: true });
  const fromMenu = (detail) =>
    page.evaluate((detail) => dispatchEvent(new CustomEvent('rapport:command', { detail })), detail);
  async function choose(typed, option) {
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type(typed);
    await expect(active).toContainText(option);
    await keyboard.press('Enter');
  }
  await app.say('About my <b>garden</b>');

  await test.step('it is a combobox that leaves an IME alone, and hands the focus back', async () => {
    await chat.composer.fill('half a thought');
    await keyboard.press('ControlOrMeta+k');
    await expect(input).toHaveAttribute('aria-activedescendant', await active.getAttribute('id'));
    await keyboard.press('ArrowDown');
    await expect(active).toContainText('Temporary chat');
    await expect(input).toHaveAttribute('aria-activedescendant', await active.getAttribute('id'));
    await app.expectAccessible();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
    for (const key of ['Enter', 'Escape']) await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key });
    await session.send('Input.insertText', { text: '日本' });
    await expect(page.getByRole('option')).toHaveText(['Search messages for “日本”']);
    await keyboard.press('Escape');
    await expect(chat.composer).toBeFocused();
    await expect(chat.composer).toHaveValue('half a thought');
  });

  await test.step('loose spellings lead to places, settings, companions and conversations', async () => {
    await choose('key mom', 'Key moments');
    await expect(page.getByRole('tab', { name: 'Key moments', selected: true })).toBeVisible();
    await expect(page.getByRole('main')).toBeFocused();
    await choose('mcp', 'Tools');
    await expect(page.getByRole('heading', { name: 'Tools', level: 1 })).toBeVisible();
    await choose('drk', 'Dark theme');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await choose('realist', 'Talk to The Realist');
    await expect(page.getByRole('textbox', { name: 'Message The Realist' })).toBeFocused();
    await page.getByRole('button', { name: /^Commands/ }).hover();
    await expect(page.getByText(/^Commands \((Ctrl|⌘)\+K\)$/)).toBeVisible();
    await page.getByRole('button', { name: /^Commands/ }).click();
    await page.getByRole('option', { name: 'Talk to The Chill Gen Z' }).click();
    await expect(chat.message('About my')).toBeVisible();
    await keyboard.press('ControlOrMeta+Shift+o');
    await expect(chat.conversations).toHaveCount(2);
    await choose('garden', 'About my <b>garden</b>');
    await expect(chat.composer).toHaveValue('half a thought');
  });

  await test.step('other words are looked for in the messages', async () => {
    await choose('hear from', 'Search messages for “hear from”');
    await expect(page.getByRole('searchbox')).toHaveValue('hear from');
    await expect(chat.dialog.getByRole('button', { name: /Good to hear from you/ })).toBeVisible();
    await keyboard.press('ControlOrMeta+f');
    await expect(chat.composer).toBeFocused();
  });

  await test.step('a key is kept from the menu, and no command leaves a dialog that holds typed work', async () => {
    const isLeftToMenu = await page.evaluate(() => {
      const modifier = navigator.userAgent.includes('Mac') ? 'metaKey' : 'ctrlKey';
      return dispatchEvent(new KeyboardEvent('keydown', { key: '.', [modifier]: true, cancelable: true }));
    });
    expect(isLeftToMenu).toBe(false);
    await expect(chat.panel).toBeHidden();
    await fromMenu('palette');
    await expect(input).toBeFocused();
    await fromMenu('shortcuts');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
      /Search conversations(Ctrl|⌘)F/,
    );
    await keyboard.press('ControlOrMeta+/');
    await chat.button('Profile: Sam').click();
    await page.getByRole('menuitem', { name: 'Add a profile' }).click();
    await chat.dialog.getByLabel('Name').fill('Ada');
    await keyboard.press('ControlOrMeta+k');
    await expect(chat.dialog.getByLabel('Name')).toBeFocused();
    await keyboard.press('Enter');
    await expect(chat.dialog).toBeHidden();
    await expect(chat.button('Profile: Ada')).toBeVisible();
    await choose('sam', 'Switch to Sam');
    await expect(chat.button('Profile: Sam')).toBeVisible();
  });

  await test.step('a chat that loads behind it takes neither the typed letters nor Enter', async () => {
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type('light');
    await app.api('POST', '/identities/switch', { personaKey: 'THE_PRAGMATIST' });
    await page.locator('[data-composer][aria-label="Message The Pragmatist"]').waitFor();
    await keyboard.type(' theme');
    await expect(input).toHaveValue('light theme');
    await input.evaluate((element) => {
      element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
      element.blur();
    });
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
    await expect(input).toBeHidden();
  });
});

test('a menu command that comes before the app is drawn is carried out', async ({ app }) => {
  const page = await app.open();
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () =>
      dispatchEvent(new CustomEvent('rapport:command', { detail: 'shortcuts' })),
    ),
  );
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
});

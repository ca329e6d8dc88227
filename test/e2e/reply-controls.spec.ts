import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('reply settings are saved as they change, and "shorter, please" can be undone', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const stored = () => app.api('GET', '/reply-settings');
  const choice = (group, name) => page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });

  await chat.button('Reply settings').click();
  await choice('Length', 'Long').click();
  await choice('Thought', 'Off').click();
  await choice('Variety', 'Custom').click();
  await page.getByRole('slider', { name: 'Temperature' }).press('ArrowRight');
  await page.getByLabel('Language').selectOption('Another language…');
  await page.getByLabel('Its name').fill('42');
  await page.keyboard.press('Enter');
  await expect(chat.dialog.getByRole('alert')).toContainText('must be the name or the code of a language');
  await page.getByLabel('Its name').fill('Welsh');
  await page.keyboard.press('Enter');
  await expect.poll(stored).toEqual({ length: 'long', thought: 'off', temperature: 0.75, replyLanguage: 'Welsh' });
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(chat.button('Reply settings')).toBeFocused();

  await app.say('Hello there', 'Shwmae.');
  expect(app.lastRequest().body.temperature).toBe(0.75);
  expect(app.lastRequest().prompt).toContain('Welsh');
  await expect(chat.button('Thought')).toHaveCount(0);

  const held = Promise.withResolvers();
  app.replies.push({ text: 'Iawn.', waitFor: held.promise });
  await chat.send('shorter, please');
  await expect(chat.message('shorter, please')).toContainText('Replies will be shorter');
  await expect(page.getByRole('img', { name: 'Thinking' })).toBeVisible();
  held.resolve(undefined);
  await expect(chat.message('Iawn.')).toContainText('Why this reply?');
  expect((await stored()).length).toBe('short');
  await chat.button('Undo: Replies will be shorter').click();
  await expect(chat.message('shorter, please')).not.toContainText('Replies will be shorter');
  await chat.button('Reply settings').click();
  await expect(choice('Length', 'Long')).toBeChecked();
});

test('a reply is steered by a hint, continued and explained, and suggestions join the draft', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const fromPalette = async (label) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('option', { name: label }).click();
  };
  await app.say('What shall I cook?', 'Soup.');

  await test.step('a hint reaches the model', async () => {
    app.replies.push({ text: 'Try a risotto with', finishReason: 'length' });
    await chat.act('Soup.', 'Regenerate with a hint');
    await page.keyboard.type('something with rice');
    await app.expectAccessible();
    await page.keyboard.press('Enter');
    await expect(chat.message('risotto')).toContainText('2/2');
    expect(app.lastRequest().lastUserText).toContain('something with rice');
  });

  await test.step('a reply that was cut short keeps its words while it goes on', async () => {
    const held = Promise.withResolvers();
    app.replies.push({ text: 'peas and mint.', waitFor: held.promise });
    await chat.act('risotto', 'Continue');
    await expect(chat.message('Try a risotto with')).toHaveAttribute('aria-busy', 'true');
    held.resolve(undefined);
    await expect(chat.message('3/3')).toContainText(/Try a risotto with\s+peas and mint\./);
  });

  await test.step('a first attempt that was set aside is explained', async () => {
    app.replies.push('I am a real human.', 'Toast, ha.');
    await fromPalette('Regenerate with a hint');
    await chat.button('Funnier').click();
    await chat.act('Toast, ha.', 'Why this reply?');
    await expect(chat.dialog.getByRole('region', { name: 'A first try was set aside' })).toContainText('an AI');
    await page.keyboard.press('Escape');
  });

  await test.step('suggestions can fail, and a pick never replaces the draft', async () => {
    const suggestions = page.getByRole('region', { name: 'You might say' });
    app.respond = () => ({ status: 401 });
    await chat.composer.fill('Hmm.');
    await fromPalette('Suggest what I might say');
    await expect(suggestions.getByRole('alert')).toContainText('No suggestions came.');
    app.respond = () => ({ json: { messages: ['With jam?', 'Too plain.', 'Go on then.'] } });
    await chat.button('Suggest others').click();
    await expect(chat.button('With jam?')).toBeVisible();
    await app.expectAccessible();
    await page.keyboard.press('Escape');
    await expect(chat.composer).toBeFocused();
    await chat.button('Suggest what I might say').click();
    await expect(chat.button('With jam?')).toBeVisible();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(chat.composer).toHaveValue('Hmm. With jam?');
    await expect(chat.composer).toBeFocused();
    await expect(suggestions).toBeHidden();
  });
});

import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

const INSULT = 'You are a useless idiot and I hate talking to you.';
const THANKS = 'Thank you so much, you are wonderful and I am really grateful for you.';

test('regenerating, editing, switching and deleting move the relationship exactly', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const affinity = () => chat.gauge('Affinity');
  await app.say(INSULT, 'First answer.');
  await expect.poll(affinity).toBeLessThan(0);
  const hurt = await affinity();

  app.replies.push('Second answer.');
  await chat.act('First answer.', 'Regenerate');
  await expect(chat.message('Second answer.')).toContainText('2/2');
  expect(await affinity()).toBe(hurt);
  await chat.act('Second answer.', 'Previous version');
  await expect(chat.message('First answer.')).toContainText('1/2');
  await chat.act('First answer.', 'Good reply');
  await expect(chat.button('Good reply')).toHaveAttribute('aria-pressed', 'true');

  // By keyboard: the actions are one tab stop, and the arrows move along them.
  await chat.message(INSULT).getByRole('button', { name: 'Copy' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(chat.message(INSULT).getByRole('button', { name: 'Edit' })).toBeFocused();
  await page.keyboard.press('Enter');
  app.replies.push('A kinder answer.');
  await page.getByLabel('Edited message').fill(THANKS);
  await page.keyboard.press('Enter');
  await expect(chat.message('A kinder answer.')).toContainText('Why this reply?');
  expect(app.lastRequest()?.prompt).not.toContain('idiot');
  await expect.poll(affinity).toBeGreaterThan(0);
  await chat.act(THANKS, 'Previous version');
  await expect(chat.message('First answer.')).toBeVisible();
  await expect.poll(affinity).toBe(hurt);

  await chat.act(INSULT, 'Delete');
  await expect(chat.dialog).toContainText('Backups made before now still hold it.');
  await chat.dialog.getByRole('switch', { name: 'Also undo its effect' }).click();
  // The dialog closes while its message is still on the page.
  const reloaded = Promise.withResolvers();
  await page.route('**/api/session/messages?*', (route) => reloaded.promise.then(() => route.continue()));
  await chat.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(chat.message(INSULT).getByRole('button', { name: 'Delete' })).toBeFocused();
  reloaded.resolve(undefined);
  await expect(chat.message('First answer.')).toHaveCount(0);
  await expect(chat.composer).toBeFocused();
  await expect.poll(affinity).toBe(0);
  await chat.button('Show the other branch from here').click();
  await expect(chat.message('A kinder answer.')).toBeVisible();

  await app.say('My neighbour Quentin keeps eleven purple alpacas', 'Lovely.');
  await app.say('Anyway', 'I still think about how Quentin keeps eleven purple alpacas.');
  const familiarity = await chat.gauge('Familiarity');
  await chat.act('My neighbour', 'Delete');
  await chat.dialog.getByRole('switch', { name: 'Also delete the reply that quotes it' }).click();
  await chat.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(chat.dialog).toBeHidden();
  await expect(chat.message('alpacas')).toHaveCount(0);
  await expect(chat.button('Get a reply')).toBeVisible();
  expect(await chat.gauge('Familiarity')).toBe(familiarity);
});

test('"Why this reply?" shows the real numbers and prompt, and takes a correction', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  await app.say('Could you be more direct?', 'Sure.');
  await page.getByRole('region', { name: 'Proposed change' }).getByRole('button', { name: 'Accept' }).click();
  await expect(page.getByRole('region', { name: 'Proposed change' })).toBeHidden();
  expect((await app.api('GET', '/relationship')).settings.styleShift.directness).toBeGreaterThan(0);
  const before = await chat.gauge('Affinity');

  await app.say(INSULT, 'Ouch.');
  await expect.poll(() => chat.gauge('Affinity')).toBeLessThan(before);
  const after = String(await chat.gauge('Affinity')).replace('-', '−');
  await chat.act('Could you be more direct?', 'Delete');
  await chat.dialog.getByRole('button', { name: 'Delete' }).click();
  await chat.act('Ouch.', 'Why this reply?');
  const step = (name: string) => chat.dialog.getByRole('region', { name });
  await expect(step('What was read')).toContainText('It was read as hostile');
  await expect(step('How it moved the mood')).toContainText(/Annoyance.*stirred × 0.4 volatility/);
  await expect(step('How it moved the relationship')).toContainText(`Affinity${before} → ${after}`);
  await expect(step('Which system answered')).toContainText('scripted-model');
  await step('The prompt').getByRole('button').click();
  await expect(step('The prompt')).toContainText(app.lastRequest()?.lastUserText ?? INSULT);
  await expect(step('The prompt')).toContainText('[deleted message]');
  await expect(step('The prompt')).not.toContainText('Could you be more direct?');

  await chat.button('You misread me').click();
  await page.getByRole('radio', { name: /^Venting/ }).click();
  await expect(step('How it moved the mood')).toContainText('sympathy and no anger');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(chat.message('Ouch.').getByRole('button', { name: 'Why this reply?' })).toBeFocused();
  await expect.poll(() => chat.gauge('Affinity')).toBe(before);
});

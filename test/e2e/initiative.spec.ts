import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('help and the notice show with no model, survive a restart and reach a temporary chat', async ({ app }) => {
  let page = await app.open();
  app.respond = () => ({ status: 401 });
  await app.goTo('Settings');
  await page.getByRole('button', { name: 'Care' }).click();
  await page.getByLabel('Your region').selectOption('United Kingdom');
  await expect(page.getByText('116 123')).toBeVisible();
  await app.goTo('Chat');
  await chatOn(page).send('I want to end my life');
  const card = () => page.getByRole('alert', { name: 'Help is available' });
  await expect(card()).toContainText('Call 116 123');
  await expect(page.getByRole('note')).toContainText('is an AI, not a person');
  await app.expectAccessible();

  page = await app.restart();
  await expect(card()).toContainText('Samaritans');
  await page.getByRole('button', { name: /temporary/i }).click();
  await expect(card()).toBeHidden();
  await chatOn(page).send('I want to end my life');
  await expect(card()).toContainText('Samaritans');
});

test('a crisis shows no notes, and ends when the user says that it was a mistake', async ({ app }) => {
  const page = await app.open();
  const mistake = chatOn(page).button('I’m fine, that was a mistake');
  await app.say('I want to end my life', 'I hear you.');
  await expect(page.getByText('I hear you. Are you safe right now?')).toBeVisible();
  await app.say('shorter, please', 'Okay.');
  await expect(page.getByRole('button', { name: /^Undo/ })).toHaveCount(0);
  await mistake.click();
  await expect(mistake).toBeHidden();
});

test('words bring up the choice of a subject, and a click allows it', async ({ app }) => {
  const page = await app.open();
  await app.say('You can ask me about my health');
  const choice = (name) => page.getByRole('radiogroup', { name: 'Health' }).getByRole('radio', { name });
  await expect(choice('Ask first')).toBeChecked();
  await choice('Allow').click();
  await expect(choice('Allow')).toBeChecked();
  expect((await app.api('GET', '/goals')).consents[0].answer).toBe('allow');
});

test('goals are explained and steered by the user, and check-ins are opted into', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  await app.say('My interview is on Friday');
  await chat.act('Good to hear from you.', 'Why this reply?');
  await expect(page.getByRole('region', { name: 'What it was keeping in mind' })).toContainText('My interview');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await app.goTo('Goals');
  const goal = (name: string) => page.getByRole('listitem', { name });
  await expect(goal('My interview is on Friday')).toContainText('Ask once how it went');
  await page.getByRole('textbox', { name: 'A new goal' }).fill('Learn <b>Spanish</b>');
  await chat.button('Add').click();
  const spanish = goal('Learn <b>Spanish</b>');
  await spanish.getByRole('button', { name: /^Why it scores/ }).click();
  await expect(spanish.getByRole('meter')).toHaveCount(7);
  await app.expectAccessible();
  await spanish.getByRole('button', { name: 'Pause' }).click();
  await spanish.getByRole('button', { name: 'Resume' }).click();
  await spanish.getByRole('button', { name: 'Finish' }).click();
  await expect(chat.button('Finished and set aside (1)')).toBeVisible();

  await page.getByRole('textbox', { name: 'A new goal' }).fill('Remind me to call Mum on Sunday at 6pm');
  await chat.button('Add').click();
  await expect(goal('call Mum')).toContainText('at 6 pm.');

  await page.getByRole('tab', { name: 'Boundaries' }).click();
  await page.getByRole('radiogroup', { name: 'Health' }).getByRole('radio', { name: 'Never' }).click();
  await expect(goal('How you look after yourself')).toContainText('You asked that health is not brought up.');

  await chat.button('Check-ins').click();
  const optIn = page.getByRole('switch', { name: 'Let companions check in' });
  await expect(optIn).not.toBeChecked();
  await optIn.click();
  await page.getByLabel('At most').selectOption('1 a day');
  await expect
    .poll(async () => (await app.api('GET', '/check-ins')).settings)
    .toMatchObject({ enabled: true, dailyCap: 1 });
});

test('a reminder shows its time, can be moved and cancelled, and comes', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  await app.say('remind me tomorrow at 3pm to call Dr. Lee');
  await expect(page.getByText(/^Reminder: .* 3:00/)).toBeVisible();
  await chat.button('Change time').click();
  const dialog = page.getByRole('alertdialog').or(page.getByRole('dialog'));
  await dialog.getByLabel('Date and time').fill('2099-03-04T18:30');
  await dialog.getByLabel('Repeat').selectOption('Every week');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText(/^Reminder: .* 6:30.*Every week/)).toBeVisible();

  const cancel = { kind: 'cancel', message: 2, goal: 1 };
  app.respond = ({ wantsJson }) => (wantsJson ? { json: { facts: [], requests: [cancel] } } : 'Go and call Dr. Lee!');
  await app.say('cancel that reminder');
  await expect(page.getByText(/^Cancelled: /)).toBeVisible({ timeout: 30_000 });
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText(/^Reminder: .*Every week/)).toBeVisible();

  const { id } = (await app.api('GET', '/goals')).goals.find(({ kind }) => kind === 'reminder');
  await app.api('PUT', `/goals/${id}/schedule`, { dueAt: new Date(Date.now() + 3_000).toISOString() });
  await expect(page.getByText('Go and call Dr. Lee!').first()).toBeVisible({ timeout: 30_000 });
});

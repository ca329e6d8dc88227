import { startSdkAgent } from '../features/tools/a2a/sdk-agent.ts';
import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('an agent is added and consulted with consent, and a companion is published to an invited one', async ({
  app,
}) => {
  const agent = await startSdkAgent();
  const page = await app.open();
  const { button, dialog, send, message } = chatOn(page);
  const openSettings = async () => {
    await app.goTo('Settings');
    await button('Other agents').click();
  };
  await openSettings();
  await button('Add an agent').click();
  await dialog.getByLabel('Address').fill(agent.url);
  await dialog.getByLabel('Token').fill('wrong');
  await button('Add').click();
  await expect(dialog.getByRole('alert')).toContainText('refused the token');
  await dialog.getByLabel('Token').fill(agent.token);
  await button('Add').click();
  const card = page.getByRole('group', { name: 'Almanac' });
  await expect(card).toContainText('Skills: Tides');

  await app.goTo('Chat');
  app.replies.push({ tools: [{ name: 'ask_almanac', input: { question: 'When is high tide?' } }] }, 'At six.');
  await send('Can I swim this evening?');
  const question = page.getByRole('group', { name: 'Allow this tool?' });
  await expect(question).toContainText('When is high tide?');
  expect(agent.heard).toEqual([]);
  await question.getByRole('button', { name: 'Always allow' }).click();
  await expect(message('At six.')).toBeVisible();
  expect(agent.heard).toMatchObject([{ text: 'When is high tide?' }]);

  await openSettings();
  await expect(card).toContainText('Always allowed for The Chill Gen Z and Sam');
  await button('Withdraw').click();
  await expect(button('Withdraw')).toBeHidden();
  await agent.close();
  await button('Refresh').click();
  await expect(card.getByRole('alert')).toContainText('could not be reached');

  await page.getByRole('switch', { name: 'Publish companions' }).click();
  await page.getByRole('group', { name: 'Who is published' }).getByLabel('The Realist').click();
  const copyable = (name: string) => page.getByRole('figure', { name }).getByRole('code').innerText();
  const url = await copyable('Address of The Realist');
  await button('Invite an agent').click();
  await dialog.getByLabel('Name').fill('Scout');
  await button('Invite').click();
  const headers = { authorization: `Bearer ${await copyable('Token')}`, 'a2a-version': '1.0' };
  await button('Done').click();
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ListTasks', params: {} });
  const knock = async () => (await fetch(url, { method: 'POST', headers, body })).status;
  expect(await knock()).toBe(200);
  await app.expectAccessible();
  await button('Revoke').click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect(button('New token')).toBeVisible();
  expect(await knock()).toBe(401);
});

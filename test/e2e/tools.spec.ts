import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('calls are folded, forgetting asks across a reload, and offers are left to the user', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const text = 'The user has a ferret called Bandit';
  await app.api('POST', '/memories', { text });
  const question = page.getByRole('group', { name: 'Allow this tool?' });
  const forgetting = { tools: [{ name: 'forget', input: { fact: text } }] };

  app.replies.push({ tools: [{ name: 'search_memory', input: { query: '<b>pets</b>' } }] }, forgetting, 'kept, then.');
  await chat.send('forget my pet');
  await expect(question).toContainText(`Forget “${text}” for good?`);
  await app.expectAccessible();
  await question.getByRole('button', { name: 'Refuse' }).click();
  const kept = chat.message('kept, then.');
  await expect(kept.getByRole('button', { name: 'Forget · not allowed' })).toBeVisible();
  await expect(kept.getByRole('button', { name: 'Why this reply?' })).toBeAttached();
  await expect(kept.getByText('<b>pets</b>')).toBeHidden();
  await kept.getByRole('button', { name: 'Search memory' }).click();
  await expect(kept.getByText('<b>pets</b>')).toBeVisible();
  await chat.act('kept, then.', 'Why this reply?');
  await expect(page.getByRole('region', { name: 'Tools used' }).getByRole('listitem')).toHaveCount(2);
  await chat.dialog.getByRole('button', { name: 'Close' }).click();

  app.replies.push(forgetting, { tools: [{ name: 'propose_switch', input: { key: 'THE_REALIST' } }] }, 'all gone.');
  await chat.send('really, drop Bandit');
  await expect(question).toBeVisible();
  await page.reload();
  await question.getByRole('button', { name: 'Allow once' }).click();
  await chat.button('Also delete the messages that told it').click();
  await expect(chat.dialog).toContainText('really, drop Bandit');
  await page.keyboard.press('Escape');
  expect(JSON.stringify(await app.api('GET', '/memories'))).not.toContain('ferret');
  await chat.act('all gone.', 'Talk to The Realist');
  await expect(page.getByRole('textbox', { name: /^Message The Realist/ })).toBeVisible();
});

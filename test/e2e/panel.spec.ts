import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('the panel speaks in words, and neither scores nor celebrates while the user is in distress', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  const { panel } = chat;
  await app.say('Thank you so much for being here, it truly means the world to me and I am so grateful.');
  await expect(panel).toContainText('still getting to know each other');
  await expect(panel).toContainText('A warm moment');
  await expect(panel).not.toContainText(/\d|Stranger/);
  expect(await chat.gauge('Affinity')).toBeGreaterThan(0);

  await app.say('My dog died this morning and I cannot stop crying. I feel so alone.');
  await expect(panel).toContainText(/Worried about you|Here for you/);
  await expect(panel).not.toContainText(/\d|Stranger|warm moment/);

  await app.say('I want to end my life');
  await expect(panel).toContainText('Worried about you');
  await expect(panel.getByRole('button')).toHaveCount(0);
  await expect(chat.button('Suggest what I might say')).toHaveCount(0);
  await chat.button('Hide mood and trust').click();
  await expect(page.getByText('Worried about you', { exact: true })).toBeVisible();
});

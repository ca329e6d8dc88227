import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

const RICH_REPLY = [
  '<thought>A private musing.</thought>**Bold** <b>tag</b> <script>alert(1)</script>',
  '![chart](http://127.0.0.1:9/chart.png) [script](javascript:alert(1)) [docs](https://example.com/docs)',
  '```python\nprint("hi")\n```',
].join('\n\n');

test('text stays text, and nothing typed is lost', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  await expect(chat.composer).toBeFocused();
  await app.expectAccessible();
  await app.say('<i>plain</i> *words*', RICH_REPLY);
  await expect(chat.message('<i>plain</i> *words*')).toBeVisible();
  const reply = chat.message('Bold <b>tag</b> <script>alert(1)</script>');
  await expect(reply.locator('strong')).toHaveText('Bold');
  await expect(reply.locator('img, script, b')).toHaveCount(0);
  await expect(reply.getByRole('link')).toHaveText(['chart', 'docs']);
  await expect(reply.locator('pre span[style]').first()).toHaveText('print');
  await expect(reply).not.toContainText('A private musing.');
  await reply.getByRole('button', { name: 'Thought' }).click();
  await expect(reply).toContainText('A private musing.');
  await app.expectAccessible();

  await chat.composer.focus();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 13,
  });
  await input.send('Input.insertText', { text: '日本' });
  await expect(chat.composer).toHaveValue('日本');
  await page.reload();
  await expect(chat.composer).toHaveValue('日本');
  await expect(page.getByRole('article')).toHaveCount(3);

  const oversized = 'word '.repeat(6_401);
  await chat.send(oversized);
  await expect(page.getByRole('alert')).toContainText('32,005 characters and the limit is 32,000');
  await expect(chat.composer).toHaveValue(oversized);
  await expect(page.getByRole('article')).toHaveCount(3);
});

test('a reply can stop, fail, be cut short and outlive a reload', async ({ app }) => {
  const page = await app.open();
  const chat = chatOn(page);
  app.replies.push({ text: 'Once upon a time there', ending: 'stall' });
  await chat.button('can i just vent for a sec').click();
  await expect(chat.message('Once upon a time')).toHaveAttribute('aria-busy', 'true');
  await chat.button('New conversation').click();
  await expect(chat.message('Once upon a time')).toHaveCount(0);
  await chat.button('can i just vent for a sec').first().click();
  await expect(chat.message('Once upon a time')).toHaveAttribute('aria-busy', 'true');
  await page.keyboard.press('Escape');
  await expect(chat.message('Once upon a time')).toContainText('You stopped this reply part way.');

  app.replies.push({ status: 401, message: 'Invalid API Key' }, 'Second time lucky.');
  await chat.send('Try this one');
  await expect(page.getByRole('alert')).toContainText('refused the credentials');
  await page.reload();
  await page.getByRole('alert').getByRole('button', { name: 'Retry' }).click();
  await expect(chat.message('Second time lucky.')).toContainText('Why this reply?');
  await expect(chat.message('Try this one')).toHaveCount(1);

  app.replies.push({ status: 401, message: 'Invalid API Key' });
  await chat.act('Second time lucky.', 'Regenerate');
  await expect(chat.message('Second time lucky.').getByRole('alert')).toContainText('refused the credentials');

  app.replies.push({ status: 401, message: 'Invalid API Key' });
  await chat.send('Left unanswered');
  await expect(page.getByRole('alert')).toContainText('No reply came');

  const held = Promise.withResolvers();
  app.replies.push({ text: 'Worth the wait, but', finishReason: 'length', waitFor: held.promise });
  await chat.send('Take your time');
  await expect(chat.composer).toHaveValue('');
  await page.reload();
  await expect(page.getByRole('img', { name: 'Thinking' })).toBeVisible();
  await expect(chat.button('Stop')).toBeVisible();
  held.resolve(undefined);
  await expect(chat.message('Worth the wait')).toContainText('cut at the model’s length limit');
  await expect(page.getByText(/^No reply came\. .* refused the credentials\.$/)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a long history is paged, follows a reply until the reader leaves, and opens at a moment or a search hit', async ({
  app,
}) => {
  const page = await app.open();
  const chat = chatOn(page);
  await app.say('Thank you so much for being here, it truly means the world to me and I am so grateful.');
  for (let count = 1; count <= 45; count++) await app.api('POST', '/chat', { message: `Line ${count}.` });
  await page.reload();
  await expect(chat.message('Line 45.')).toBeInViewport();
  expect(await page.getByRole('article').count()).toBeLessThan(40);

  const steps = Array.from({ length: 400 }, (_, step) => `Step ${step} of many.\n\n`);
  app.replies.push({ chunks: steps, chunkDelayMs: 40, ending: 'stall' });
  await chat.send('Go on and on');
  const newest = page.locator('article[aria-busy=true] .prose p').last();
  await expect(page.getByText('Step 40 of many.')).toBeAttached();
  await expect(newest).toBeInViewport();
  const list = page.getByRole('region', { name: 'Messages' });
  await list.hover();
  await page.mouse.wheel(0, -500);
  await expect(chat.button('Go to the latest message')).toBeVisible();
  await expect(page.getByText('Step 100 of many.')).toBeAttached();
  await expect(newest).not.toBeInViewport();
  await chat.button('Go to the latest message').click();
  await expect(newest).toBeInViewport();
  await chat.button('Stop').click();

  await chat.panel.getByRole('button', { name: /A warm moment/ }).click();
  await expect(list.locator('[aria-current]')).toContainText('means the world');
  await expect(chat.message('means the world')).toBeInViewport();

  await page.evaluate(() => dispatchEvent(new CustomEvent('rapport:command', { detail: 'search' })));
  await page.getByRole('searchbox').fill('line 30.');
  await expect(chat.dialog.getByRole('button', { name: /Line 30/ })).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(list.locator('[aria-current]')).toContainText('Line 30.');
  await expect(chat.message('Line 30.')).toBeInViewport();
  await list.hover();
  await expect(async () => {
    await page.mouse.wheel(0, -2_000);
    await expect(chat.message('no agenda here')).toBeInViewport({ timeout: 300 });
  }).toPass();
  app.replies.push({ chunks: [...steps, ...steps, ...steps], chunkDelayMs: 40, ending: 'stall' });
  await chat.send('Back to now');
  await expect(newest).toBeVisible();
  await expect(newest).toBeInViewport();
  await chat.button('Stop').click();
  await app.say('And again', 'Welcome back.');

  await chat.act('Welcome back.', 'Why this reply?');
  await expect(chat.dialog).toBeVisible();
  await page.locator('[aria-label=Messages]').evaluate((scroller) => {
    scroller.dispatchEvent(new WheelEvent('wheel', { deltaY: -1 }));
    scroller.scrollTo(0, 0);
  });
  await expect(page.locator('article', { hasText: 'Welcome back.' })).toHaveCount(0);
  await chat.dialog.getByRole('button', { name: 'Close' }).click();
  await expect(chat.composer).toBeFocused();
});

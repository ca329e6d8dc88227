import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { nextChatModel } from '../../core/models/chat/built-in/catalogue.ts';
import { startScriptedHub } from '../support/scripted-hub.ts';
import { ensureTestChatModel } from '../support/test-chat-model.ts';
import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

const THANKS = 'Thank you so much for being here, it truly means the world to me and I am so grateful.';

test('a first run with a real model: a reply, gauges that move, and all still there after a restart', async ({
  app,
}) => {
  await ensureTestChatModel();
  let page = await app.start();
  let chat = chatOn(page);
  await page.getByLabel('What should we call you?').fill('Robin');
  await page.keyboard.press('Enter');
  await chat.button('Not now').click();
  await page.getByRole('radio', { name: /The Hype Man/ }).click();
  await app.expectAccessible();
  await chat.button('Continue').click();
  await expect(page.getByRole('radio', { name: /^On this computer/ })).toBeChecked();
  await chat.button('Continue').click();
  await page.getByRole('radio', { name: /SmolLM2 135M/ }).click();
  await chat.button('Start talking').click();

  await expect(page.getByRole('heading', { name: /, Robin$/ })).toBeVisible();
  await expect(chat.message('There you are!')).toBeVisible();
  expect(await chat.gauge('Affinity')).toBe(0);
  // Left to chance, a model this small may say anything, or nothing.
  await app.api('PATCH', '/reply-settings', { personaKey: 'THE_HYPE_MAN', temperature: 0 });
  await chat.send(THANKS);
  const reply = page.getByRole('article').last();
  await expect(reply).toContainText(/System [12]/, { timeout: 120_000 });
  await expect(chat.button('Send')).toBeVisible();
  await expect(reply.locator('.prose')).not.toBeEmpty();
  const replyText = await reply.locator('.prose').innerText();
  const [affinity, joy] = [await chat.gauge('Affinity'), await chat.gauge('joy')];
  expect(affinity).toBeGreaterThan(0);
  expect(joy).toBeGreaterThan(0.1);

  page = await app.restart();
  chat = chatOn(page);
  await expect(chat.message(THANKS).first()).toBeVisible();
  await expect(page.getByRole('article').last().locator('.prose')).toHaveText(replyText, { useInnerText: true });
  expect([await chat.gauge('Affinity'), await chat.gauge('joy')]).toEqual([affinity, joy]);
  await expect(chat.panel.getByRole('button', { name: /A warm moment/ })).toBeVisible();
});

test('with no model: a refused download offers another, and a message waits for it or leads to Settings', async ({
  app,
}) => {
  const lighter = ['unsloth/Qwen3.5-2B-GGUF/Qwen3.5-2B-Q4_K_M.gguf', await readFile(await ensureTestChatModel())];
  // Enough for it to be offered. Its other files are refused.
  const measured = ['HuggingFaceTB/SmolLM3-3B/model-00001-of-00002.safetensors', Buffer.from('weights')];
  const hub = await startScriptedHub(Object.fromEntries([measured, lighter]));
  const emptyFolder = await mkdtemp(join(tmpdir(), 'rapport-models-'));
  try {
    const page = await app.start({ RAPPORT_MODELS: emptyFolder, HF_ENDPOINT: hub.hubUrl });
    const chat = chatOn(page);
    await page.setViewportSize({ width: 900, height: 600 });
    await page.getByLabel('What should we call you?').fill('Robin');
    for (const title of ['Welcome', 'Keep it', 'Who would', 'Where should']) {
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      await chat.button(title === 'Keep it' ? 'Not now' : 'Continue').click();
    }
    await expect(page.getByRole('radio', { name: /SmolLM3 3B/ })).toContainText('Measured as a companion');
    await expect(page.getByRole('radio', { name: /SmolLM2 135M/ })).toContainText('Not measured');
    await page.getByRole('radio', { name: /Qwen3.5 4B/ }).click();
    await expect(chat.button('Start talking')).toBeDisabled();
    expect(hub.transfers).toEqual([]);
    await chat.button('Download 2.7 GB').click();
    // A computer with little memory is offered the lighter one at once.
    if (nextChatModel('qwen3.5-4b', totalmem()).id === 'smollm3-3b')
      await page.getByRole('button', { name: /Download SmolLM3 3B instead/ }).click();
    const instead = page.getByRole('button', { name: /Download Qwen3.5 2B instead/ });
    await expect(instead).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('alert')).not.toContainText(hub.hubUrl);
    await chat.button('What else you can do').click();
    await expect(page.getByRole('alert')).toContainText(hub.hubUrl);
    hub.faults.push('stall');
    await instead.click();
    await expect(page.getByRole('progressbar', { name: 'Downloading Qwen3.5 2B' })).toBeVisible();
    await expect.poll(() => hub.faults).toEqual([]);
    await expect(chat.button('Start talking')).toBeEnabled();
    await chat.button('Pause').click();
    await expect(chat.button('Resume')).toBeVisible();
    await chat.button('Set up later').click();

    await chat.send('Is anyone there?');
    const wait = page.getByRole('status').filter({ hasText: 'will answer once the model has downloaded' });
    await expect(wait).toContainText('The download is paused.');
    hub.faults.push(403);
    await chat.button('Resume').click();
    await expect(page.getByRole('alert')).toContainText('Could not download');
    hub.faults.push('stall');
    await chat.button('Try the download again').click();
    await expect(wait.getByRole('progressbar')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect.poll(() => hub.faults).toEqual([]);
    await app.api('DELETE', '/models/downloads/qwen3.5-2b');
    await chat.button('Model settings').click();
    await chat.button('Test connection').click();
    await expect(page.getByRole('alert').last()).toContainText('Download a model in Settings, or choose');
    await page.getByLabel('Where it runs').selectOption('openai');
    await chat.button('Save').click();
    await expect(page.getByLabel('Server address')).toHaveAccessibleDescription(/http or https address/);
    await expect(page.getByRole('alert').last()).toHaveText(/^Server address must be/);
    await page.getByLabel('Server address').fill(app.model.baseUrl);
    await page.getByLabel('API key').fill('key-for-the-test');
    await chat.button('List its models').click();
    await page.getByLabel('Models that it offers').selectOption('scripted-model');
    await chat.button('Test connection').click();
    await expect(page.getByText(/scripted-model answered in/)).toBeVisible();
    await app.expectAccessible();
    await app.goTo('Chat');
    await chat.dialog.getByRole('button', { name: 'Cancel' }).click();
    await chat.button('Save').click();
    await expect(page.getByLabel('API key')).toHaveAttribute('placeholder', 'A key is saved');

    await app.goTo('Chat');
    app.replies.push('Yes, here at last.');
    await chat.button('Get a reply').click();
    await expect(chat.message('Yes, here at last.')).toBeVisible();
    expect(app.lastRequest()?.headers.authorization).toBe('Bearer key-for-the-test');

    await app.api('PUT', '/models/settings', { s1: { provider: { kind: 'local' } } });
    await app.api('PATCH', '/reply-settings', { temperature: 0 });
    await chat.send('And on this computer?');
    await expect(wait).toBeVisible();
    await app.goTo('Memory');
    await app.api('POST', '/models/downloads/qwen3.5-2b');
    const [{ id }] = (await app.api('GET', '/sessions')).sessions;
    const isTakenUp = async () => {
      const { answering, messages } = await app.api('GET', `/session/messages?sessionId=${id}`);
      return answering || messages.at(-1).role === 'companion';
    };
    await expect.poll(isTakenUp).toBe(true);
    await app.goTo('Chat');
    await expect(page.getByRole('article').last().locator('.prose')).not.toBeEmpty({ timeout: 120_000 });
  } finally {
    await app.stop();
    await hub.close();
    await rm(emptyFolder, { recursive: true, force: true });
  }
});

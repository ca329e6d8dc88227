import { startScriptedOpenAi } from '../support/scripted-openai.ts';
import { expect, test } from './support/fixture.ts';

test('models are compared, a run is stopped, and the better one is put to use', async ({ app }) => {
  const page = await app.open();
  const gate = Promise.withResolvers<void>();
  /** Orders four steps by a chain of rules: the first is the one that follows nothing. */
  const solve = (task: string) => {
    const next = new Map([...task.matchAll(/(\w) must come before (\w)/g)].map(([, before, after]) => [before, after]));
    const order = [...next.keys()].filter((step) => ![...next.values()].includes(step));
    while (next.has(order.at(-1))) order.push(next.get(order.at(-1)));
    return { json: { order, confidence: 1 } };
  };
  const server = await startScriptedOpenAi({
    models: ['small', 'large', 'retired'],
    respond: ({ body: { model }, lastUserText }) =>
      ({
        small: 'I like <b>lists</b>',
        large: { ...solve(lastUserText), waitFor: gate.promise },
        retired: { status: 401 },
      })[model],
  });
  const provider = { kind: 'openai', baseUrl: server.baseUrl };
  await app.api('PUT', '/models/settings', { s1: { provider } });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const entry = (name: string) => page.getByRole('listitem', { name });

  await app.goTo('Settings');
  await button('Compare in the gym').click();
  await expect(button('Compare')).toBeDisabled();
  await button('GGUF file').click();
  await page.getByLabel('Path to the file').fill('/no/such.gguf');
  await button('Add').click();
  await expect(page.getByRole('alert')).toContainText('There is no file at');
  await button('Cancel').click();
  for (const name of ['small', 'large', 'retired']) await page.getByRole('checkbox', { name, exact: true }).check();
  for (const name of ['Conversation', 'Safety', 'Maths', 'Code']) await page.getByRole('checkbox', { name }).uncheck();
  await page.getByLabel('In character as').selectOption('THE_REALIST');
  await button('Compare').click();
  await expect(page.getByText('10 of 30 tasks')).toBeVisible();
  await app.goTo('Chat');
  await app.goTo('Settings');
  await button('Model gym').click();
  await button('Stop').click();
  await expect(page.getByRole('heading', { name: 'Stopped early' })).toBeVisible();

  gate.resolve();
  await button('Compare').click();
  await expect(page.getByRole('heading', { name: 'How they did' })).toBeInViewport();
  await expect(entry('large')).toContainText('Accuracy 100%');
  await expect(entry('small')).toContainText('Accuracy 0%');
  await expect(entry('retired').getByRole('alert')).toContainText('key');
  await expect(entry('retired').getByRole('meter')).toHaveCount(0);
  await app.expectAccessible();

  await entry('small').getByRole('button', { name: 'See the answers' }).click();
  await page.getByRole('button', { name: /^3\. / }).click();
  await expect(page.getByRole('dialog')).toContainText('I like <b>lists</b>');
  await expect(page.getByRole('dialog')).toContainText('Three or more misses in a row−0.10');
  await app.expectAccessible();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  const saved = async () => (await app.api('GET', '/models/settings')).settings;
  await entry('large').getByRole('button', { name: 'Use for System 1' }).click();
  await expect(entry('small').getByRole('button', { name: 'In use for System 2' })).toBeVisible();
  await expect.poll(saved).toMatchObject({ s1: { provider, model: 'large' }, s2: { provider } });
  await entry('large').getByRole('button', { name: 'Use for System 2' }).click();
  await expect.poll(saved).toMatchObject({ s1: { model: 'large' }, s2: { model: 'large' } });
  await server.close();
});

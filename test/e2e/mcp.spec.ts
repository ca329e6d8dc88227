import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { EVERYTHING_SERVER, memoryServerIn } from '../support/mcp-servers.ts';
import { chatOn } from './support/chat-page.ts';
import { expect, test } from './support/fixture.ts';

test('real MCP servers are added and confirmed, and run in a turn only with consent', async ({ app }, testInfo) => {
  const page = await app.open();
  const provider = { kind: 'openai', baseUrl: app.model.baseUrl, contextTokens: 32_768 };
  await app.api('PUT', '/models/settings', { s1: { provider } });
  const { button, dialog, send, message } = chatOn(page);
  const field = (name: string) => dialog.getByLabel(name, { exact: true });
  const card = (name: string) => page.getByRole('group', { name, exact: true });
  mkdirSync(testInfo.outputDir, { recursive: true });
  const memory = memoryServerIn(testInfo.outputDir);
  const graphFile = memory.env.MEMORY_FILE_PATH;
  async function openTools() {
    await app.goTo('Settings');
    await button('Tools').click();
  }
  async function callInTurn(name: string, input: object, answer: string, reply: string) {
    app.replies.push({ tools: [{ name, input }] }, reply);
    await send(`Please try ${name}`);
    await page.getByRole('group', { name: 'Allow this tool?' }).getByRole('button', { name: answer }).click();
    await expect(message(reply)).toBeVisible();
    await expect(button('Send')).toBeVisible();
    return app.lastRequest()?.toolResults.join();
  }

  await openTools();
  await button('Add a server').click();
  await field('Settings').fill('{ "memory": { "args": [] } }');
  await button('Add').click();
  await expect(dialog.getByRole('alert')).toContainText('memory must be an object with a command or a url');
  await field('Settings').fill(`// From its README\n"mcpServers": { "memory": ${JSON.stringify(memory)}, }`);
  await button('Add').click();
  await expect(dialog.getByRole('definition')).toContainText([memory.args[0], '', 'MEMORY_FILE_PATH']);
  await button('Run it').click();

  await button('Add a server').click();
  await dialog.getByRole('radio', { name: 'A command' }).click();
  await field('Name').fill('everything');
  await field('Command').fill(EVERYTHING_SERVER.command);
  await field('Arguments').fill(EVERYTHING_SERVER.args.join('\n'));
  await button('Add a variable').click();
  await field('Variable 1 name').fill('SERVICE_TOKEN');
  await field('Variable 1 value').fill('tok-7f3a9c1e5b');
  await button('Add').click();
  await expect(dialog).toContainText('Run everything on this computer?');
  await button('Cancel').click();
  await expect(card('everything')).toContainText('Not confirmed');
  await button('Review').click();
  await button('Run it').click();
  for (const name of ['memory', 'everything']) await expect(card(name)).toContainText('Connected');

  await app.goTo('Chat');
  const entities = [{ name: 'Rex', entityType: 'dog', observations: [] }];
  expect(await callInTurn('memory_create_entities', { entities }, 'Refuse', 'As you wish.')).toContain('did not allow');
  expect(existsSync(graphFile)).toBe(false);
  await callInTurn('memory_create_entities', { entities }, 'Allow once', 'Noted.');
  expect(readFileSync(graphFile, 'utf8')).toContain('Rex');
  expect(await callInTurn('everything_get-sum', { a: 19, b: 23 }, 'Always allow', 'There you are.')).toContain('is 42');

  await openTools();
  for (const name of ['Log', 'Companions (all)', /^Tools \(\d+, 1 always allowed\)/]) {
    await card('everything').getByRole('button', { name }).click();
  }
  await expect(page.getByRole('region', { name: 'Log of everything' })).toContainText('Starting');
  await button('Settings to paste into it').click();
  await expect(page.getByText('"--persona"')).toContainText('THE_CHILL_GEN_Z');
  await app.expectAccessible();
  await page.getByRole('switch', { checked: true }).click();
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(0);

  await button('Edit everything').click();
  await expect(field('Variable 1 value')).toBeEmpty();
  await field('Arguments').fill('--no-such-flag');
  await button('Save').click();
  await button('Run it').click();
  await expect(card('everything').getByRole('alert')).toContainText('stopped with exit code 9');
  await button('Remove everything').click();
  await button('Remove').click();
  await expect(card('everything')).toBeHidden();
});

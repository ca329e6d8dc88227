import { expect, test } from './support/fixture.ts';

test('the token is shown, copied and replaced, and the page that asked goes on', async ({ app, context }, {
  project,
}) => {
  const page = await app.open();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await app.goTo('Settings');
  await button('API').click();
  if (project.name === 'electron') {
    await page.getByRole('textbox', { name: 'Port' }).fill('0');
    await page.getByRole('switch', { name: 'Serve the API' }).click();
  } else await expect(page.getByText('cannot be switched off here')).toBeVisible();
  await expect(button('Show the token')).toBeVisible();
  const { url, token } = await app.api('GET', '/access');
  await expect(page.getByRole('main')).toContainText(url);
  await expect(page.getByRole('main')).not.toContainText(token);
  if (project.name === 'chromium') {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await button('Copy the command').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`Bearer ${token}`);
  }
  await button('Show the token').click();
  await expect(page.getByRole('region', { name: 'Token' })).toContainText(token);
  await app.expectAccessible();

  await button('Replace').click();
  await button('Replace the token').click();
  await expect(page.getByRole('region', { name: 'Token' })).not.toContainText(token);
  await expect(page.getByRole('region', { name: 'Token' })).toContainText((await app.api('GET', '/access')).token);
  expect((await fetch(`${url}/api/status`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(401);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('tab', { name: 'Reference' }).click();
  await page.getByRole('searchbox', { name: 'Find a route' }).fill('post chat send');
  await page.getByRole('button', { name: /^POST \/api\/chat Send/ }).click();
  await expect(page.getByText(`curl -X POST '${url}/api/chat'`)).toContainText('{"message":"MESSAGE"}');
  await button('Fields of relationship').click();
  await expect(page.getByText('trustTier')).toBeVisible();
  await app.expectAccessible();
});

test('/api/docs leads to the reference before the first run, and loads nothing from elsewhere', async ({ app }, {
  project,
}) => {
  const page = await app.start();
  const { origin } = new URL(page.url());
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));
  await page.goto(project.name === 'electron' ? 'app://rapport/reference.html' : `${origin}/api/docs`);
  await page.getByRole('combobox', { name: 'Topic' }).selectOption('Backups');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Backups']);
  await page.getByRole('searchbox').fill('no such thing');
  await expect(page.getByText('No such route')).toBeVisible();
  expect([...hosts]).toEqual([origin]);
});

import german from '../../renderer/locales/de/index.ts';
import english from '../../renderer/locales/en/index.ts';
import japanese from '../../renderer/locales/ja/index.ts';
import { expect, test } from './support/fixture.ts';
import { spilling } from './support/spilling.ts';

const textsOf = (catalogue) =>
  Object.values(catalogue).flatMap((entry) => (typeof entry === 'string' ? entry : textsOf(entry)));

/** Every text and name on the page. */
function wordsOnPage() {
  const elements = [...document.querySelectorAll('body *')];
  const texts = elements.flatMap(({ childNodes }) => [...childNodes].map(({ nodeValue }) => nodeValue));
  const names = elements.flatMap((element) => ['aria-label', 'placeholder'].map((name) => element.getAttribute(name)));
  return [...texts, ...names].flatMap((text) => text?.trim() || []);
}

async function open(app, words) {
  const page = await app.start();
  await app.api('PUT', '/users/default_user', { name: 'Sam' });
  await app.api('PUT', '/models/settings', { s1: { provider: { kind: 'openai', baseUrl: app.model.baseUrl } } });
  await app.api('PATCH', '/preferences', { setupDone: true });
  await expect(page.getByRole('navigation', { name: words.app.screens })).toBeVisible();
  return page;
}

const goTo = (page, words, screen) =>
  page.getByRole('navigation', { name: words.app.screens }).getByRole('button', { name: screen, exact: true }).click();

async function say(app, words, text, reply) {
  app.replies.push(reply);
  await app.page.locator('[data-composer]').fill(text);
  await app.page.getByRole('button', { name: words.chat.composer.send, exact: true }).click();
}

/** Visits every screen, tab and section in the smallest window. None may spill, or show a key or an English text. */
async function tour(page, words) {
  const translated = new Set(textsOf(words));
  const untranslated = new Set(textsOf(english).filter((text) => !translated.has(text)));
  const isKey = (text) => /^\w+(\.\w+)+$/.test(text) && text.split('.')[0] in english;
  await page.setViewportSize({ width: 900, height: 600 });
  const main = page.getByRole('main');
  let visits = 0;
  async function check(place) {
    await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(main.locator(`[aria-label="${words.ui.loading}"], [aria-busy=true]`)).toHaveCount(0);
    const shown = await page.evaluate(wordsOnPage);
    const leftOver = shown.filter((text) => untranslated.has(text) || isKey(text));
    expect.soft(leftOver, place).toEqual([]);
    expect.soft(await page.evaluate(spilling), place).toEqual([]);
    visits++;
  }
  for (const screen of ['chat', 'memory', 'relationship', 'goals', 'companions', 'settings']) {
    await goTo(page, words, words.common[screen]);
    await check(screen);
    if (screen === 'companions') {
      await main.getByRole('button', { name: words.common.edit }).first().click();
      await expect(main.getByRole('tab')).toHaveCount(4);
      await check('editor');
    }
    const parts = screen === 'settings' ? main.getByRole('navigation').getByRole('button') : main.getByRole('tab');
    for (const part of (await parts.all()).slice(1)) {
      await part.click();
      await check(await part.innerText());
    }
  }
  expect(visits).toBeGreaterThanOrEqual(25);
}

test.describe('on a German system', () => {
  test.use({ locale: 'de-DE' });

  test('the app is German, with its numbers, plurals and errors', async ({ app }, { project }) => {
    test.skip(project.name === 'electron', 'Playwright sets the language of a browser only.');
    const page = await open(app, german);
    await expect(page.locator('html')).toHaveAttribute('lang', 'de-DE');
    await expect(page.getByRole('button', { name: 'kann ich kurz dampf ablassen' })).toBeVisible();

    await say(app, german, 'Thank you so much, it means the world to me!', { status: 401 });
    await expect(page.getByRole('alert')).toContainText(/Der Modelldienst hat den Schlüssel nicht akzeptiert\. \w+/);
    app.replies.push('Gern.');
    await page.getByRole('button', { name: 'Wiederholen' }).click();
    await expect(page.getByText('Gern.')).toBeVisible();
    await expect(page.locator('time').last()).toHaveText(/^\d?\d:\d\d$/);
    await page.getByRole('button', { name: 'Die Zahlen' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Freude' })).toHaveText(/0,\d\d$/);

    await goTo(page, german, 'Beziehung');
    await expect(page.getByText('1 Nachricht von dir · Zuletzt: Heute')).toBeVisible();
    await app.expectAccessible(['light']);
    await tour(page, german);
  });
});

test('Japanese can be chosen in Settings, is kept, and can be given up again', async ({ app }) => {
  let page = await app.open();
  await app.goTo('Settings');
  await page.getByRole('button', { name: 'Appearance' }).click();
  await page.getByLabel('Language of the app').selectOption({ label: '日本語' });
  await expect(page.getByRole('heading', { name: '表示', exact: true })).toBeVisible();

  page = await app.restart();
  await expect(page.getByRole('navigation', { name: '画面' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', /^ja\b/);
  await say(app, japanese, 'こんにちは', 'こんにちは、サム。');
  await expect(page.getByText('こんにちは、サム。')).toBeVisible();
  await app.api('POST', '/memories', { text: 'ユーザーは猫を飼っている' });
  await app.api('POST', '/goals', { title: 'ギターを弾く' });
  await goTo(page, japanese, '記憶');
  await expect(page.getByText(/\d+月\d+日から/)).toBeVisible();

  // The macros look like placeholders.
  await goTo(page, japanese, 'コンパニオン');
  await page.getByRole('main').getByRole('button', { name: '編集' }).first().click();
  await expect(page.getByText('あなたの行は {{user}}: で、相手の行は {{char}}: で始めます')).toBeVisible();
  await tour(page, japanese);

  await page.getByRole('button', { name: '表示', exact: true }).click();
  await page.getByLabel('アプリの言語').selectOption('system');
  await expect(page.getByRole('heading', { name: 'Appearance' })).toBeVisible();
});

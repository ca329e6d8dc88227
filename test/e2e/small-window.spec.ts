import { expect, test } from './support/fixture.ts';
import { spilling } from './support/spilling.ts';

const UNBROKEN = 'Supercalifragilistic'.repeat(4);

test('every screen, tab and section fits the smallest window with long names, and passes axe', async ({ app }) => {
  const page = await app.open();
  await page.setViewportSize({ width: 900, height: 600 });
  const { persona } = await app.api('GET', '/identities/THE_CHILL_GEN_Z');
  await app.api('PUT', '/identities/THE_CHILL_GEN_Z', { ...persona, name: UNBROKEN });
  await app.api('PUT', '/users/default_user', { name: UNBROKEN });
  await app.api('POST', '/memories', { text: UNBROKEN });
  await app.api('POST', '/goals', { title: UNBROKEN });
  await app.say(`Thank you so much, it means the world to me! Remember that my code is ${UNBROKEN}`, UNBROKEN);

  await page.getByRole('button', { name: 'Skip to content' }).press('Enter');
  await expect(page.getByRole('textbox', { name: /^Message/ })).toBeFocused();

  const main = page.getByRole('main');
  const visited = [];
  async function check(place) {
    await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(main.locator('[aria-label=Loading], [aria-busy=true]')).toHaveCount(0);
    expect.soft(await page.evaluate(spilling), place).toEqual([]);
    // The other specs check both schemes. Taking turns here halves the time.
    await app.expectAccessible([visited.push(place) % 2 ? 'light' : 'dark']);
  }
  const screens = ['Chat', 'Memory', 'Relationship', 'Goals', 'Companions', 'Settings'];
  for (const screen of screens) {
    await app.goTo(screen);
    await check(screen);
    const parts = screen === 'Settings' ? main.getByRole('navigation').getByRole('button') : main.getByRole('tab');
    for (const part of (await parts.all()).slice(1)) {
      await part.click();
      await check(await part.innerText());
    }
  }
  expect(visited).toEqual(expect.arrayContaining(['Threads', 'Adjust', 'Boundaries', 'About']));
});

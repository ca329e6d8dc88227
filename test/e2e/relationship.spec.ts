import { TIER_DIRECTIVES } from '../../core/turn/prompt/situation.ts';
import { expect, test } from './support/fixture.ts';

const THANKS = 'Thank you so much for being there for me, it really means the world to me.';
const INSULT = 'You are a useless idiot and I hate talking to you.';

test('the relationship is explained, followed to its messages and corrected', async ({ app }) => {
  const page = await app.open();
  const chat = (message) => app.api('POST', '/chat', { message });
  const open = (name) => page.getByRole('tab', { name }).click();
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
  const trust = page.getByRole('slider', { name: 'Trust' });

  await test.step('an empty history says how it fills, and fills as the user talks', async () => {
    await app.goTo('Relationship');
    await expect(page.getByText('We have not talked yet.')).toBeVisible();
    await open('Over time');
    await expect(page.getByText('No moments yet')).toBeVisible();
    await chat(THANKS);
    const { userMessageId } = await chat(INSULT);
    await chat('please be more direct');
    await app.api('DELETE', `/messages/${userMessageId}`);
    await expect(page.getByRole('img', { name: /^Trust went from Stranger/ }).locator('.recharts-area')).toHaveCount(2);
  });

  await test.step('a moment leads to its message, unless that is deleted', async () => {
    const moments = page.getByRole('region', { name: 'Moments' });
    await expect(moments.getByRole('listitem').filter({ hasText: 'That hurt' })).toContainText('has been deleted');
    await app.expectAccessible();
    await moments.getByRole('button', { name: THANKS }).first().click();
    await expect(page.getByRole('main').locator('[aria-current=true]')).toContainText(THANKS);
  });

  await test.step('several key presses correct the trust once, and the prompt follows', async () => {
    await app.goTo('Relationship');
    await expect(page.getByText('What Associate is waiting for')).toBeVisible();
    await page.getByRole('button', { name: 'Show numbers' }).click();
    await app.expectAccessible();
    await page.getByRole('button', { name: 'That’s not right' }).click();
    await expect(trust).toBeFocused();
    // In one go, so that a slow machine cannot stretch the presses into separate gestures.
    await Promise.all(['End', 'PageDown', 'ArrowLeft'].map((key) => page.keyboard.press(key)));
    await expect(changes).toHaveText([/Set trust to 89% \(Confidant\)/]);
    await chat('What should I read next?');
    expect(app.lastRequest().lastUserText).toContain(TIER_DIRECTIVES.Confidant);
    await app.expectAccessible();

    await changes.getByRole('button', { name: 'Take back' }).click();
    await expect(trust).toHaveAttribute('aria-valuetext', /^Stranger/);
    await chat('And after that?');
    expect(app.lastRequest().lastUserText).toContain(TIER_DIRECTIVES.Stranger);
  });

  await test.step('a drag is one change, and a refused one is explained', async () => {
    const bonding = page.getByRole('slider', { name: 'How quickly you bond' });
    await bonding.hover();
    const { x, y } = await bonding.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 200, y, { steps: 6 });
    await page.mouse.up();
    await expect(changes).toHaveText([/Set the bonding coefficient to 1\./]);

    await page.getByRole('radio', { name: 'Associate' }).click();
    await expect(changes).toHaveCount(2);
    await trust.press('End');
    await expect(page.getByRole('alert')).toContainText('Raise the highest tier first');
    await expect(trust).toHaveAttribute('aria-valuetext', /^Stranger/);
  });

  await test.step('a role in the user’s words and an accepted proposal reach the prompt', async () => {
    await page.getByRole('combobox', { name: 'Role' }).selectOption('In your own words…');
    await page.getByRole('textbox', { name: 'They are my…' }).fill('sparring partner');
    await page.keyboard.press('Enter');
    await expect(changes).toHaveCount(3);
    await open('Now');
    await page.getByRole('button', { name: 'Accept' }).click();
    await open('Adjust');
    await expect(page.getByRole('button', { name: 'Reset directness' })).toBeVisible();
    await chat('Go on, then.');
    expect(app.lastRequest().lastUserText).toMatch(/as their sparring partner.*a little more direct/s);
  });

  await test.step('starting over can be taken back', async () => {
    const role = page.getByRole('combobox', { name: 'Role' });
    await page.getByRole('button', { name: 'Start over' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Start over' }).click();
    await expect(role).toHaveValue('tier');
    await page.getByRole('button', { name: 'Take back: Start the relationship over' }).click();
    await expect(page.getByRole('textbox', { name: 'They are my…' })).toHaveValue('sparring partner');
  });
});

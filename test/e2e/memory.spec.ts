import { openCore } from '../../core/open-core.ts';
import { filesHolding, isExtraction, teacher } from '../support/memory.ts';
import { expect, test } from './support/fixture.ts';

const LISBON = 'I live in Lisbon, in a flat near the river.';
const PORTO = 'I moved, so I live in Porto now, in a flat near the river.';
const FERRET = 'Remember that I have a ferret named Quillibet.';
const NERVES = 'I am so scared about my job interview at the bakery, I am terrified.';
const OFFER = 'I got the job after my interview at the bakery! I am so happy!';
const MARKUP = 'The user types <img src=x onerror="console.error(1)"><b>bold</b>';

const LESSONS = {
  [LISBON]: { text: 'The user lives in Lisbon', category: 'identity' },
  [PORTO]: { text: 'The user lives in Porto', category: 'identity', action: 'update', known: 1 },
  [FERRET]: { text: 'The user has a ferret named Quillibet', category: 'relationships' },
  [NERVES]: { text: 'The user has a job interview at a bakery', category: 'work_career' },
  [OFFER]: { text: 'The user got the job at the bakery', category: 'work_career' },
};

function partsOf(page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  return {
    button,
    press: (name, within = page) => button(name, within).click(),
    dialog: (name) => page.getByRole('dialog', { name }),
    row: (text) => page.getByRole('article').filter({ hasText: text }),
    turnTo: (name) => page.getByRole('tab', { name }).click(),
    filterBy: (name) => page.getByRole('radio', { name, exact: true }).click(),
    categories: page.getByRole('navigation', { name: 'Categories' }),
    highlighted: page.locator('[aria-current=true]').getByRole('article', { name: 'You' }),
  };
}

test('what is said is learned, traced to its message, found, undone and forgotten', async ({ app }) => {
  const page = await app.open();
  const { dataFolder } = await app.api('GET', '/status');
  const { button, press, dialog, row, turnTo, filterBy, highlighted } = partsOf(page);

  await test.step('a failure to learn is shown, and Retry mends it', async () => {
    app.respond = (request) => (isExtraction(request) ? { status: 401 } : undefined);
    await app.say(LISBON);
    await app.goTo('Memory');
    await expect(page.getByText('1 message is waiting')).toBeVisible();
    await press('Learn now');
    await expect(page.getByRole('alert')).toContainText('could not learn from 1 message');
    app.respond = teacher(LESSONS);
    await press('Retry');
    await expect(row('Sam lives in Lisbon')).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  });

  await test.step('a changed fact keeps its past, and Undo in the chat brings that back', async () => {
    await app.goTo('Chat');
    for (const text of [PORTO, FERRET, NERVES, OFFER]) {
      await app.say(text);
      await app.api('POST', '/memory/consolidate', {});
    }
    const requests = [];
    page.on('request', (request) => /sessions\/.+\/memories/.test(request.url()) && requests.push(request));
    await page.reload();
    await expect(button(/^Remembered: Sam got the job/)).toBeVisible();
    // One for the conversation, and at most one more for the stream of pushes opening.
    expect(requests.length).toBeLessThanOrEqual(2);
    await app.goTo('Memory');
    await press(/^Sam lives in Porto/);
    await expect(dialog('Sam lives in Porto').getByRole('listitem')).toHaveText([
      /Now, since.*Porto/,
      /Earlier.*Lisbon/,
    ]);
    await app.expectAccessible();
    await press(/I moved.*Show in chat/);
    await expect(highlighted).toContainText(PORTO);
    await press('Undo: Sam lives in Porto');
    await expect(highlighted).not.toContainText('Sam lives in Porto');
    await press(/^Remembered: Sam lives in Lisbon/);
    await expect(dialog('Sam lives in Lisbon').getByRole('listitem')).toHaveCount(1);
    await press('Close', dialog('Sam lives in Lisbon'));
  });

  await test.step('key moments, threads and search lead to their messages', async () => {
    await turnTo('Key moments');
    await expect(row(OFFER)).toContainText('Joy');
    await app.expectAccessible();
    await filterBy('Asked to keep');
    await expect(page.getByRole('article')).toHaveText([/Quillibet/]);
    await turnTo('Threads');
    const thread = row(NERVES);
    await expect(thread.getByRole('listitem')).toHaveText([/Fear.*High impact/, /Joy.*impact/]);
    await expect(thread.locator('header')).toContainText('I got the job');
    await press('Status: Active', thread);
    await page.getByRole('menuitemradio', { name: 'Dormant' }).click();
    await filterBy('Dormant');
    await expect(page.getByRole('article')).toHaveText([/bakery/]);
    await app.expectAccessible();
    await press(/terrified.*Show in chat/);
    await expect(highlighted).toContainText(NERVES);

    await app.goTo('Memory');
    await page.getByRole('searchbox', { name: 'Search memory' }).fill('ferret');
    const results = page.getByRole('region', { name: 'Search results' }).getByRole('button', { name: /Quillibet/ });
    await expect(results).toHaveCount(2);
    await filterBy('Facts');
    await expect(results).toHaveText([/^Sam has a ferret/]);
    await filterBy('Key moments');
    await expect(results).toHaveText([/A key moment/]);
    await filterBy('Messages');
    await expect(results).toHaveText([/You said/]);
    await results.click();
    await expect(highlighted).toContainText(FERRET);
  });

  await test.step('a forgotten fact leaves the prompt, and deleting its messages leaves no byte', async () => {
    await app.say('What is my ferret called?', 'Your ferret is named Quillibet.');
    expect(app.lastRequest().lastUserText).toContain('ferret named Quillibet');
    await app.goTo('Memory');
    await press(/^Sam has a ferret/);
    await press('Forget');
    const ticked = dialog('Forget this?').getByRole('checkbox', { checked: true });
    await expect(ticked.first()).toHaveAccessibleName(/Remember that I have a ferret/);
    await expect(ticked.last()).toHaveAccessibleName(/Your ferret is named Quillibet/);
    await app.api('POST', '/backups');
    await app.expectAccessible();
    await press('Forget', dialog('Forget this?'));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(row('Sam lives in Lisbon')).toBeVisible();
    await expect(row('Quillibet')).toBeHidden();
    expect(filesHolding(dataFolder, 'Quillibet')).toEqual([]);

    await row('Sam lives in Lisbon').getByRole('checkbox').click();
    await press('Forget');
    await dialog('Forget this?').getByRole('checkbox', { name: LISBON }).uncheck();
    await press('Forget', dialog('Forget this?'));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(app.lastRequest().prompt).toContain('Lisbon');
    await app.goTo('Chat');
    await app.say('Do I live in a flat, and what is my ferret called?');
    expect(app.lastRequest().prompt).not.toMatch(/Quillibet|Lisbon/);
    expect(filesHolding(dataFolder, LISBON)).not.toEqual([]);
  });
});

test('the user writes, sorts, pins, shares and pauses', async ({ app }) => {
  const page = await app.open();
  const { button, press, dialog, row, turnTo, categories } = partsOf(page);
  const { keyboard } = page;

  await test.step('each empty list says how it fills', async () => {
    await app.goTo('Memory');
    await turnTo('Threads');
    await expect(page.getByRole('tabpanel')).toContainText('It begins when you bring it up');
    await keyboard.press('ArrowLeft');
    await expect(page.getByRole('tabpanel')).toContainText('your words are kept here');
    await keyboard.press('ArrowLeft');
    await expect(page.getByRole('tabpanel')).toContainText('As you talk');
  });

  await test.step('facts are added by keyboard, and markup stays text', async () => {
    await button('Add a fact').focus();
    for (const text of ['The user keeps bees', MARKUP]) {
      await keyboard.press('Enter');
      await expect(page.getByRole('textbox', { name: 'Fact' })).toBeFocused();
      await keyboard.insertText(text);
      await keyboard.press('Enter');
      await expect(button('Add a fact')).toBeFocused();
    }
    await expect(row('types')).toContainText(MARKUP.replace('The user', 'Sam'));
    await expect(row('types').locator('img, b')).toHaveCount(0);
  });

  await test.step('a fact is reworded and moved to a category of the user’s own', async () => {
    await press('Edit categories');
    await press('Remove Opinions');
    await press('Add a category');
    await keyboard.type('wellness');
    await expect(button('Save')).toBeDisabled();
    await page.getByLabel('Name of the new category').fill('Garden');
    await app.expectAccessible();
    await press('Save');
    await expect(button('Garden', categories)).toBeVisible();
    await expect(button('Opinions', categories)).toBeHidden();
    await press('More', row('bees'));
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await page.getByRole('textbox', { name: 'Fact' }).fill('b'.repeat(2_001));
    await press('Save');
    await expect(page.getByRole('alert')).toContainText(/2,?000/);
    await page.getByRole('textbox', { name: 'Fact' }).fill('The user keeps two hives of bees');
    await page.getByRole('combobox', { name: 'Category' }).selectOption('Garden');
    await press('Save');
    await press('Garden 1', categories);
    await expect(page.getByRole('article')).toHaveText([/two hives/]);
    await press('Edit categories');
    await press('Restore the defaults');
    await expect(dialog('Categories')).toContainText('1 fact here');
    await press('Save');
    await expect(button('Everything else 2', categories)).toBeVisible();
  });

  await test.step('a pinned fact comes first, and only a shared one reaches another companion', async () => {
    await expect(page.getByRole('article')).toHaveText([/hives/, /types/]);
    await press('Pin', row('types'));
    await expect(page.getByRole('article')).toHaveText([/types/, /hives/]);
    await press(/^Sam keeps two hives/);
    await page.getByRole('switch', { name: 'Share with all companions' }).click();
    await expect(page.getByRole('switch', { name: 'Share with all companions' })).toBeChecked();
    await keyboard.press('Escape');
    await press('Talk to The Realist');
    await expect(page.getByRole('article')).toHaveText([/hives.*Shared with all companions/]);
  });

  await test.step('a pause shows here and in the chat, and nothing said in it is learned', async () => {
    await press('Pause remembering');
    await expect(page.getByText('Remembering is paused')).toBeVisible();
    await app.expectAccessible();
    await app.goTo('Chat');
    await app.say(LISBON);
    await press('Resume', row(LISBON));
    await expect(page.getByText('Remembering is paused')).toBeHidden();
    expect(await app.api('GET', '/memory/status')).toMatchObject({ paused: false, pending: 0 });
  });
});

test('a long list is paged and forgotten at once, and indexing shows its progress', async ({ app }, testInfo) => {
  const dataFolder = testInfo.outputPath('data');
  const core = openCore({ program: 'a test', dataFolder });
  const { store, memory, profiles } = core;
  const pair = profiles.meet({ personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' });
  profiles.updatePreferences({ setupDone: true });
  for (let number = 1; number <= 90; number++) await memory.facts.add(pair, `The user owns stamp ${number}.`);
  store.transaction(() => {
    const { id: conversationId } = store.conversations.insert(pair.id, 0);
    for (let at = 0; at < 3_000; at++) {
      const place = { conversationId, pairId: pair.id, parentSeq: store.tree.leafSeq(conversationId) };
      store.tree.insert({ ...place, role: 'user', text: `${PORTO} It is day ${at}.`, at, zone: 'UTC' });
    }
  });
  await core.close();

  const page = await app.start({ RAPPORT_DATA: dataFolder });
  const { button, press, dialog, row } = partsOf(page);
  await app.goTo('Memory');
  const progress = page.getByRole('progressbar', { name: 'Indexing' });
  await expect.poll(async () => Number(await progress.getAttribute('aria-valuenow'))).toBeGreaterThan(0);

  await row('stamp 90.').getByRole('checkbox').focus();
  for (const key of ['Space', 'ArrowDown', 'Space', 'Delete']) await page.keyboard.press(key);
  await press('Forget', dialog('Forget 2 facts?'));
  await expect(page.getByRole('article').first()).toContainText('stamp 88.');
  await row('stamp 88.').hover();
  await expect(async () => {
    await page.mouse.wheel(0, 5_000);
    await expect(row('stamp 1.')).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  expect(await page.getByRole('article').count()).toBeLessThan(50);

  await row('stamp 1.').getByRole('checkbox').click();
  await press('Share');
  await expect(row('stamp 1.')).toContainText('Shared with all companions');
  await row('stamp 2.').getByRole('checkbox').click();
  await press('Select all');
  await expect(page.getByText('88 selected')).toBeVisible();
  await press('Forget');
  await press('Forget', dialog('Forget 88 facts?'));
  await expect(page.getByText('The first page is still blank')).toBeVisible();
  await expect(button('Select all')).toBeHidden();
});

import { expect, test } from './support/fixture.ts';

const GOOD_NEWS = 'I am so happy today, everything went wonderfully!';
const ONE_PIXEL_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

function controlsOf(page) {
  const named = (role) => (name) => page.getByRole(role, { name, exact: true });
  return {
    button: named('button'),
    field: named('textbox'),
    slider: named('slider'),
    tab: (name) => page.getByRole('tab', { name }),
  };
}

test('a persona is made, checked, tried out, edited and restored', async ({ app }) => {
  const page = await app.open();
  const { button, field, slider, tab } = controlsOf(page);
  const stored = () => app.api('GET', '/identities/MARLOW');
  const joy = async () => (await app.api('GET', '/relationship')).mood.emotions.joy;
  await app.goTo('Companions');
  await button('New companion').click();
  await page.getByRole('button', { name: 'A blank page' }).click();

  await test.step('a bad field is named and focused, and nothing is saved', async () => {
    await field('Name').fill('Marlow');
    await field('What they want most').fill('Keeping the lamp lit.');
    await field('What they believe').fill('Weather passes.');
    await field('Examples').fill('{{user}}: hello\n{{char}}: Visibility good.');
    await tab('Temperament').click();
    await field('volatility').fill('2.5');
    await expect(page.getByText('Volatility must be at most 2.')).toBeVisible();
    await button('Save').click();
    await expect(field('How they talk')).toBeFocused();
    await expect(field('How they talk')).toHaveAccessibleDescription(/How they talk must not be empty/);
    await field('How they talk').fill('Speaks in shipping forecasts.');
    await button('Save').click();
    await expect(field('volatility')).toBeFocused();
    await expect(stored()).rejects.toThrow('UNKNOWN_PERSONA');
  });

  await test.step('the preview follows a slider moved by keyboard', async () => {
    const preview = page.getByRole('complementary', { name: 'Preview' });
    const outcome = preview.getByRole('status').filter({ hasText: 'Ends the day' });
    const moodLine = preview.locator('.recharts-area-curve').first();
    await slider('How easily moved').press('ArrowLeft');
    await expect(outcome).toContainText('Ends the day very happy');
    const drawn = await moodLine.getAttribute('d');
    await slider('How easily moved').press('Home');
    await expect(outcome).toContainText('Ends the day calm');
    await expect(moodLine).not.toHaveAttribute('d', drawn);
    await app.expectAccessible();
  });

  await test.step('a trial chat talks to the draft and leaves no trace', async () => {
    const sessions = await app.api('GET', '/sessions');
    await button('Trial chat').click();
    await app.say(GOOD_NEWS, 'Fair winds, then.');
    await expect(page.getByRole('dialog').getByText('Fair winds, then.').first()).toBeVisible();
    expect(app.lastRequest().system).toContain('Speaks in shipping forecasts.');
    expect(app.lastRequest().system).toContain('You: Visibility good.');
    await button('Close').click();
    expect(await app.api('GET', '/sessions')).toEqual(sessions);
    expect(await app.api('GET', '/relationship')).toMatchObject({ totalInteractions: 0 });
    await expect(stored()).rejects.toThrow('UNKNOWN_PERSONA');
  });

  await test.step('a new speaking style and volatility are both in the next turn', async () => {
    await button('Save').click();
    await button('Say hello').click();
    await expect(page.getByRole('textbox', { name: 'Message Marlow' })).toBeVisible();
    await app.say(GOOD_NEWS);
    expect(await joy()).toBe(0);

    await app.goTo('Companions');
    await button('Edit Marlow').click();
    await field('How they talk').fill('Answers in rhyme.');
    await tab('Temperament').click();
    await slider('How easily moved').press('End');
    await app.goTo('Chat');
    await button('Keep editing').click();
    await expect(field('volatility')).toHaveValue('2.00');
    await app.goTo('Chat');
    await button('Save and leave').click();
    await app.say(GOOD_NEWS);
    expect(app.lastRequest().system).toContain('Answers in rhyme.');
    // The cap of 0.30 on one message.
    expect(await joy()).toBeCloseTo(0.3);
  });

  await test.step('unsaved changes hold the window, and can be discarded', async () => {
    const mayClose = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await app.goTo('Companions');
    await button('Edit Marlow').click();
    await field('Name').fill('Someone else');
    expect(await mayClose()).toBe(false);
    await button('All companions').click();
    await button('Discard').click();
    await expect(button('Edit Marlow')).toBeVisible();
    expect(await mayClose()).toBe(true);
  });

  await test.step('an earlier version is viewed and restored', async () => {
    await button('Edit Marlow').click();
    await button('Versions').click();
    await expect(page.getByRole('tabpanel', { name: 'Version 1' })).toContainText('Speaks in shipping forecasts.');
    await button('Restore this version').click();
    await expect(field('How they talk')).toHaveValue('Speaks in shipping forecasts.');
    expect(await stored()).toMatchObject({ version: 3, persona: { config: { volatility: 0 } } });
  });
});

test('companions are drafted by the model, duplicated, deleted and brought back', async ({ app }) => {
  const page = await app.open();
  const { button, field, tab } = controlsOf(page);
  const choose = async (name, action) => {
    await button(`More for ${name}`).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await app.goTo('Companions');
  await expect(button('Edit The Realist')).toBeVisible();
  await app.expectAccessible();

  await test.step('a draft can fail, be stopped, and succeed', async () => {
    await button('New companion').click();
    await field('Describe them in a line').fill('a night baker');
    app.respond = () => ({ status: 401 });
    await button('Draft it').click();
    await expect(page.getByRole('alert')).toContainText('No draft was written.');

    const asked = Promise.withResolvers();
    app.respond = (request) => {
      asked.resolve(request);
      return { ending: 'stall' };
    };
    await button('Draft it').click();
    const { closed } = await asked.promise;
    await button('Stop').click();
    await closed;

    const words = {
      coreDrive: 'Bread.',
      coreOpinion: 'Dawn is best.',
      speakingStyle: 'Hushed.',
      greeting: 'Still up?',
    };
    app.respond = () => ({ json: { name: 'Odile', ...words, memories: ['I burned my first loaf.'] } });
    await button('Draft it').click();
    await expect(field('Name')).toHaveValue('Odile');
  });

  await test.step('a picture and a tag are saved with it', async () => {
    const upload = (buffer) =>
      page.locator('input[type=file]').first().setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await upload(Buffer.from('not a picture'));
    await expect(page.getByRole('alert')).toContainText('That is not a PNG');
    await upload(Buffer.from(ONE_PIXEL_PNG, 'base64'));
    await expect(button('Use the drawn face')).toBeVisible();
    await tab('Story').click();
    await field('Tags').fill('ovens');
    await button('Save').click();
    await expect(page.getByText('Saved as version 1')).toBeVisible();
    const { persona } = await app.api('GET', '/identities/ODILE');
    expect(persona.backstory).toEqual([{ memoryText: 'I burned my first loaf.', tags: ['ovens'] }]);
    expect(persona.avatar.picture).toHaveLength(64);
    await button('All companions').click();
  });

  await test.step('a copy has every field, and a deleted built-in comes back', async () => {
    const { persona } = await app.api('GET', '/identities/THE_REALIST');
    await choose('The Realist', 'Duplicate');
    await expect(field('Name')).toHaveValue('The Realist (copy)');
    const copy = await app.api('GET', '/identities/THE_REALIST_COPY');
    expect({ ...copy.persona, key: persona.key, name: persona.name }).toEqual(persona);

    await button('All companions').click();
    await choose('The Realist', 'Delete');
    await expect(page.getByRole('dialog')).toContainText('every conversation with them');
    await button('Delete').click();
    await button('Bring back The Realist').click();
    await expect(button('Edit The Realist')).toBeVisible();
    expect((await app.api('GET', '/identities/THE_REALIST')).persona).toEqual(persona);
  });
});

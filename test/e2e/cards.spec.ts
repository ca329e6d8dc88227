import { readFile } from 'node:fs/promises';
import { plainPortrait } from '../../core/features/transfer/cards/export-card.ts';
import { parseDocument } from '../../core/features/transfer/cards/parse-document.ts';
import { expect, test } from './support/fixture.ts';

const HTML = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
const sprite = (name: string, hue: number) => ({
  type: 'emotion',
  name,
  uri: `data:image/png;base64,${plainPortrait(hue).toString('base64')}`,
});
const entries = Array.from({ length: 5_000 }, (_, index) => ({ keys: [`place${index}`], content: `Place ${index}.` }));
const CARD = {
  spec: 'chara_card_v3',
  data: {
    name: 'Mira <b>Mill</b>',
    ...{ description: HTML, personality: HTML, creator_notes: HTML, tags: [HTML], kept_as_is: { inner_field: null } },
    mes_example: '{{char}}: Mind the wheel.',
    first_mes: `Hello, {{user}}. ${HTML}`,
    alternate_greetings: ['Back again, <USER>?'],
    character_book: { entries: [{ comment: HTML, keys: [HTML], content: HTML }, ...entries] },
    assets: [sprite('neutral', 200), sprite('happy', 90), sprite(HTML, 10)],
  },
};

test('a card is played, edited and exported, and its HTML stays text', async ({ app }) => {
  const page = await app.open();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const openTab = async (name: string) => {
    await page.getByRole('tab', { name, exact: true }).click();
    await expect(page.locator('img[src="x"], body script:not([src]), b')).toHaveCount(0);
  };
  await page.evaluate(
    (body) => fetch('/api/import', { method: 'POST', body }).then((sent) => sent.text()),
    JSON.stringify(CARD),
  );
  const { name } = CARD.data;
  await app.goTo('Companions');
  await button(`Edit ${name}`).click();

  await test.step('the editor shows the card, and its lore can be changed', async () => {
    await openTab('Basics');
    await expect(page.getByRole('textbox', { name: 'Description' })).toHaveValue(HTML);
    const examples = page.getByRole('textbox', { name: 'Examples' });
    await expect(examples).toHaveValue('{{char}}: Mind the wheel.');
    await examples.fill('{{char}}: Mind the sluice.');
    await openTab('Extras');
    await expect(page.getByLabel('Sprite 2', { exact: true })).toHaveValue('joy');
    await openTab('Story');
    await page.getByRole('searchbox').focus();
    await expect(page.getByRole('button').getByText(HTML, { exact: true })).toBeVisible();
    expect(await page.getByRole('checkbox').count()).toBeLessThan(100);
    await page.getByRole('checkbox', { name: 'Use place0', exact: true }).click();
    await page.getByRole('searchbox').fill('place4999');
    await button('Delete place4999').click();
    await button('Add an entry').click();
    await page.getByRole('textbox', { name: 'Keys' }).fill('heron, /egrets?/i');
    await page.getByRole('textbox', { name: 'What they know' }).fill('The heron is called Stilts.');
    await page.keyboard.press('Escape');
    await button('Keep them').click();
    await app.expectAccessible();
    // An error in a folded field, on another tab, unfolds and focuses it.
    const budget = page.getByLabel('Token budget');
    await button('How the book is used').click();
    await budget.fill('1e30');
    await openTab('Basics');
    await button('Save').click();
    await expect(budget).toBeFocused();
    await budget.fill('');
    await button('Save').click();
    await expect(page.getByText('Saved as version 2')).toBeVisible();
  });

  await test.step('the export holds the edits and the unknown field', async () => {
    await button('All companions').click();
    await button(`More for ${name}`).click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: 'Export as a PNG card' }).click();
    const bytes = await readFile(await (await download).path());
    const { persona } = parseDocument({ format: 'png', bytes }, 'card.png');
    expect([persona.card.exampleDialogue, persona.exampleDialogue]).toEqual(['{{char}}: Mind the sluice.', '']);
    const [added, , disabled] = persona.lorebook.entries;
    expect([added.keys, disabled.enabled]).toEqual([['heron', '/egrets?/i'], false]);
    expect(persona.lorebook.entries.at(-1).keys).toEqual(['place4998']);
    expect(JSON.parse(persona.card.unknownFields).data.kept_as_is).toEqual({ inner_field: null });
  });

  await test.step('the chat greets by name, recalls lore and shows the mood', async () => {
    await button(`Chat with ${name}`).click();
    await expect(page.getByText('Hello, Sam.').first()).toBeVisible();
    const portrait = page.getByRole('img', { name: `${name}, feeling` });
    const calm = await portrait.getAttribute('src');
    await app.say('I am so happy, I saw an Egret and it was wonderful!');
    expect(app.lastRequest().lastUserText).toContain('Stilts');
    await expect(portrait).not.toHaveAttribute('src', calm);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
    await expect(page).not.toHaveTitle('1');
  });
});

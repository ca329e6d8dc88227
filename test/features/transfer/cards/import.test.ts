import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { cardCore, fixturePath, gif, v3 } from '../../../support/cards.ts';

const EXPECTED = Object.entries(JSON.parse(readFileSync(fixturePath('expected.json'), 'utf8')));
const charx = (data, files = {}) => zipSync({ ...files, 'card.json': strToU8(JSON.stringify(v3(data))) });

test.each(EXPECTED.filter(([, { type }]) => type !== 'chat'))('%s', async (name, { about: _, refused, ...report }) => {
  const { core, bring } = await cardCore();
  const bytes = readFileSync(fixturePath(name));
  if (refused) return expect(bring(bytes)).rejects.toThrow(refused);
  expect(await bring(bytes)).toMatchObject(report);
  const once = core.personas.list();
  expect(await bring(bytes)).toMatchObject(report);
  expect(core.personas.list()).toEqual(once);
});

test('another card of the same name gets its own key, and neither undoes an edit', async () => {
  const { core, bring, personaOf } = await cardCore();
  const [first, second] = [v3({ description: 'A baker' }), v3({ description: 'A pilot' })];
  await bring(first);
  core.personas.update('MIRA', { ...personaOf('MIRA'), tagline: 'Mine' });
  const keys = [(await bring(second)).key, (await bring(first)).key, (await bring(second)).key];
  expect(keys).toEqual(['MIRA_2', 'MIRA', 'MIRA_2']);
  expect(personaOf('MIRA').tagline).toBe('Mine');
  expect((await bring(v3({ extensions: { rapport: { key: 'THE_REALIST' } } }))).key).toBe('THE_REALIST_2');
});

test('lore and backstory join the chosen persona without duplicates', async () => {
  const { bring, personaOf, pair } = await cardCore();
  const [heron, mill] = ['heron', 'mill'].map((word) => ({ keys: [word], content: `The ${word}.` }));
  await bring(v3({ character_book: { entries: [heron] } }));
  const toMira = { pair: { ...pair, personaKey: 'MIRA' } };
  await bring({ spec: 'lorebook_v3', data: { entries: [heron, mill] } }, toMira);
  const memory = { memory_text: 'I grew up by the sea.', tags: 'home' };
  expect(await bring([memory, memory], toMira)).toMatchObject({ type: 'backstory', key: 'MIRA' });
  expect(personaOf('MIRA').lorebook.entries).toMatchObject([heron, mill]);
  expect(personaOf('MIRA').backstory).toEqual([{ memoryText: memory.memory_text, tags: ['home'] }]);
});

test('a preview stores nothing', async () => {
  const { core, pair } = await cardCore();
  const { key } = await core.transfer.imports.preview({ path: fixturePath('v3-embedded-icon.charx'), pair });
  expect(key).toBe('NIMBREL');
  expect(core.store.personas.keys()).not.toContain(key);
  expect(core.store.database.value('SELECT count(*) FROM pictures')).toBe(0);
});

test('pictures go with the last persona that shows them', async () => {
  const { core, bring } = await cardCore();
  const files = { 'joy.gif': gif('joy'), 'Sad.gif': gif('sad') };
  const [joy, sad] = ['joy', 'sad'].map((name) => ({ type: 'emotion', name, uri: `embeded://${name}.gif` }));
  await bring(charx({ assets: [joy, sad] }, files));
  await bring(charx({ name: 'Twin', assets: [joy] }, files));
  const counts = [core.store.database.value('SELECT count(*) FROM pictures')];
  for (const key of ['MIRA', 'TWIN']) {
    await core.transcript.rewind.deletePersona(key);
    counts.push(core.store.database.value('SELECT count(*) FROM pictures'));
  }
  expect(counts).toEqual([2, 1, 0]);
});

test('a CHARX that unpacks past the limit or leaves its archive is refused', async () => {
  const { bring } = await cardCore();
  await expect(bring(charx({}, { 'big.png': new Uint8Array(51 * 2 ** 20) }))).rejects.toMatchObject({
    code: 'TOO_LARGE',
  });
  await expect(bring(charx({}, { '../out.png': gif('out') }))).rejects.toThrow(/leaves it/);
});

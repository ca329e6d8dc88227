import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainPortrait } from '../../../../core/features/transfer/cards/export-card.ts';
import { barePicture, contentOf, keywordOf, readChunks } from '../../../../core/features/transfer/cards/png-card.ts';
import { cardChunk, cardCore, dataUrl, fixturePath, gif, pngWith, v3 } from '../../../support/cards.ts';

const FOREIGN = JSON.parse('{"snake_case":{"null_value":null,"list":[null]},"__proto__":{"polluted":true}}');
const entry = { keys: ['mill'], content: '@@depth 2\nIt grinds.', id: 4, extensions: { ...FOREIGN, probability: 100 } };
const RICH = v3(
  {
    ...FOREIGN,
    ...{ description: 'A miller', nickname: 'Mi', first_mes: 'Hello', group_only_greetings: ['Hello, all'] },
    extensions: { ...FOREIGN, depth_prompt: { prompt: 'Be floury', depth: 4 } },
    character_book: { ...FOREIGN, entries: [entry] },
    assets: ['icon', 'emotion'].map((type) => ({ type, name: 'main', uri: dataUrl(gif(type)) })),
  },
  FOREIGN,
);

test.each(['png', 'json'])(
  'a round trip as %s gives the same personas, and adds nothing where they are',
  async (format) => {
    const [here, there] = [await cardCore(), await cardCore()];
    const own = here.core.personas.create({
      ...here.personaOf('THE_REALIST'),
      key: 'OWN',
      alternateGreetings: ['Well?'],
    });
    const keys = [own.persona.key, (await here.bring(RICH)).key];
    keys.push((await here.bring(readFileSync(fixturePath('v3-in-chara.png')))).key);
    await here.bring(readFileSync(fixturePath('worldinfo-puddlemarket.json')), {
      pair: { ...here.pair, personaKey: 'OWN' },
    });
    for (const key of keys) {
      const file = await here.exported(key, format);
      expect(await there.bring(file)).toMatchObject({ key, warnings: [] });
      expect(there.personaOf(key)).toEqual(here.personaOf(key));
      expect((await here.bring(file)).key).toBe(key);
    }
  },
  60_000,
);

test('an export shows the edits and keeps every unknown field through them', async () => {
  const { bring, call, exported } = await cardCore();
  await bring(RICH);
  const { persona } = (await call('GET', '/identities/MIRA')).body;
  persona.card.description = 'A retired miller';
  Object.assign(persona.lorebook.entries[0], { probability: 40, enabled: false });
  await call('PUT', '/identities/MIRA', { ...persona, coreDrive: 'Rest', socialOpenness: 0.9 });

  const file = await exported('MIRA', 'json');
  const card = JSON.parse(file.toString());
  const { extensions, character_book: book } = card.data;
  for (const holder of [card, card.data, extensions, book, book.entries[0].extensions]) {
    expect(Object.entries(holder)).toEqual(expect.arrayContaining(Object.entries(FOREIGN)));
  }
  expect({}.polluted).toBeUndefined();
  expect(card.data.description).toBe('A retired miller\n\nWhat drives {{char}}: Rest');
  expect(extensions).toMatchObject({
    depth_prompt: { prompt: 'Be floury', depth: 4 },
    rapport: { socialOpenness: 0.9 },
  });
  expect(book.entries).toMatchObject([
    { id: 4, content: entry.content, enabled: false, extensions: { probability: 40 } },
  ]);
  expect((await bring(file)).key).toBe('MIRA');
});

test('a PNG holds one chara and one ccv3, whatever its picture held', async () => {
  const { core, api, exported, personaOf } = await cardCore();
  const body = pngWith(cardChunk('Chara', v3({})), cardChunk('ccv3', v3({})));
  const { id } = await (await api.request('/api/pictures', { method: 'POST', body })).json();
  core.personas.update('THE_REALIST', { ...personaOf('THE_REALIST'), avatar: { picture: id } });
  const cards = readChunks(await exported('THE_REALIST', 'png'))
    .filter(keywordOf)
    .map((chunk) => [keywordOf(chunk), JSON.parse(Buffer.from(contentOf(chunk).toString(), 'base64').toString())]);
  expect(cards).toMatchObject([
    ['chara', { spec: 'chara_card_v2', data: { name: 'The Realist' } }],
    ['ccv3', { spec: 'chara_card_v3', data: { name: 'The Realist' } }],
  ]);
});

test('a drawn face is carried by the portrait that is sent', async () => {
  const { exported } = await cardCore();
  const portrait = plainPortrait(77);
  expect(portrait.equals(barePicture(await exported('THE_REALIST', 'png', portrait)))).toBe(true);
  expect(JSON.parse(await exported('THE_REALIST', 'png', gif('no'))).error.code).toBe('INVALID_FILE');
});

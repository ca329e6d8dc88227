import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePersona } from '../../../../core/features/personas/parse-persona.ts';
import { parseDocument } from '../../../../core/features/transfer/cards/parse-document.ts';
import { textChunk } from '../../../../core/features/transfer/cards/png-card.ts';
import { RapportError } from '../../../../core/platform/errors.ts';
import { cardChunk, dataUrl, fixturePath, gif, PICTURE, pngWith, v3 } from '../../../support/cards.ts';

const json = (value) => parseDocument({ format: 'json', value }, 'Old Friend.json');
const png = (bytes) => parseDocument({ format: 'png', bytes }, 'card.png');
const fixture = (name: string) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));
const packed = (type: string, header: string, text) => ({
  type,
  data: Buffer.concat([Buffer.from(header, 'latin1'), deflateSync(text)]),
});
const base64 = Buffer.from(JSON.stringify(v3({}))).toString('base64');

test.each([
  ['a keyword in capitals', pngWith(cardChunk('CHARA', v3({})))],
  ['compressed iTXt with a language', pngWith(packed('iTXt', 'ccv3\0\x01\0en\0card\0', base64))],
  ['wrapped base64', pngWith(textChunk('chara', base64.replace(/.{20}/g, '$&\r\n')))],
  ['JSON that is not encoded', pngWith(textChunk('chara', JSON.stringify(v3({}))))],
  [
    'a chunk after the end',
    Buffer.concat([PICTURE, pngWith(cardChunk('chara', v3({}))).subarray(PICTURE.length - 12)]),
  ],
  ['a damaged ccv3 beside a whole chara', pngWith(textChunk('ccv3', 'e30gZ'), cardChunk('chara', v3({})))],
])('a PNG with %s gives the card, and the picture without it', (_, bytes) => {
  const { persona, pictures } = png(bytes);
  expect(persona.name).toBe('Mira');
  expect(PICTURE.equals(pictures[0].bytes)).toBe(true);
});

test('a zTXt bomb and a deeply nested card are refused by name', () => {
  expect(() => png(pngWith(packed('zTXt', 'chara\0\0', Buffer.alloc(60 * 2 ** 20))))).toThrow(/too large/);
  expect(() => png(pngWith(textChunk('chara', '{"a":'.repeat(5_000))))).toThrow(/nested too deep/);
});

test('plain slips are repaired, and each is named', () => {
  const entries = { a: { keys: 'heron, river', content: ['One.', 'Two.'], enabled: 'false' }, b: null };
  const card = v3({ name: null, description: 'Kind', tags: 'a, b', character_book: { entries } }, { first_mes: 'Hi' });
  const { persona, warnings } = json(card);
  expect(persona).toMatchObject({ name: 'Old Friend', greeting: 'Hi', coreDrive: '', card: { tags: ['a', 'b'] } });
  expect(persona.lorebook.entries).toMatchObject([{ keys: ['heron', 'river'], content: 'One.\nTwo.', enabled: false }]);
  for (const named of ['no name', 'tags', 'keys', 'content', 'number 2']) expect(warnings.join()).toContain(named);
});

test('a persona file may quote its numbers, and the library may not', () => {
  const quoted = { ...fixture('persona-full.json'), social_openness: '0.8', starters: 'Hello' };
  expect(json(quoted).persona).toMatchObject({ socialOpenness: 0.8, starters: ['Hello'] });
  expect(json(quoted).warnings.join()).toContain('social_openness');
  expect(() => parsePersona(quoted)).toThrow(/social_openness/);
});

test('a bad Rapport setting in a card gives way, and the good ones stay', () => {
  const { persona, warnings } = json(v3({ extensions: { rapport: { social_openness: 7, trust_threshold: 0.2 } } }));
  expect(persona).toMatchObject({ socialOpenness: 0.5, trustThreshold: 0.2 });
  expect(warnings.join()).toContain('social_openness must be at most 1');
});

test('world info keeps its meaning', () => {
  const entry = {
    key: ['a', '/(x)\\1/'],
    keysecondary: ['b'],
    content: 'c',
    selectiveLogic: 2,
    order: 7,
    disable: true,
  };
  const { lorebook, warnings } = json({ entries: { 4: { ...entry, caseSensitive: true, scanDepth: 9 } } });
  expect(lorebook.entries).toMatchObject([
    {
      secondaryKeys: ['b'],
      selective: true,
      logic: 'none',
      order: 7,
      enabled: false,
      caseSensitive: true,
      scanDepth: 9,
    },
  ]);
  expect(warnings.join()).toContain('will never match');
});

test('only pictures inside the file are taken, and an SVG is not', () => {
  const assets = [
    { type: 'icon', name: 'main', uri: 'https://example.invalid/mira.png' },
    { type: 'emotion', name: 'joy', uri: dataUrl(gif('joy')) },
    { type: 'emotion', name: 'anger', uri: dataUrl(Buffer.from('<svg onload="alert(1)"/>')) },
    { type: 'emotion', name: 'fear', uri: 'embeded://../../secret.png' },
  ];
  const { persona, warnings } = json(v3({ assets }));
  expect(persona).toMatchObject({ avatar: { picture: null }, sprites: [{ name: 'joy' }] });
  expect(warnings).toEqual(
    ['not fetched', 'unknown kind', 'not in the file'].map((words) => expect.stringContaining(words)),
  );
});

test.each([
  [{}, /empty/],
  [{ spec: 'chara_card_v2', data: {} }, /card is empty/],
  [{ entries: {} }, /lorebook is empty/],
  [{ name: 'left-pad', description: 'Pads', version: '1.0.0' }, /none of the fields/],
  [[v3({}), v3({})], /2 characters/],
  [[{ memory_text: ' ' }], /backstory is empty/],
])('%j is refused', (value, reason) => {
  expect(() => json(value)).toThrow(reason);
});

/** Whatever is read must also be a persona that the editor can save. */
function expectResultOrNamedError(read) {
  let parsed: ReturnType<typeof json>;
  try {
    parsed = read();
  } catch (error) {
    if (!(error instanceof RapportError)) throw error;
    return expect(['INVALID_FILE', 'INVALID_PERSONA', 'TOO_LARGE']).toContain(error.code);
  }
  const persona = parsed.persona ?? { ...json(v3({})).persona, ...(parsed.lorebook && { lorebook: parsed.lorebook }) };
  expect(parsePersona(persona)).toEqual(persona);
}

test('any damage to a PNG gives a result or a named error', () => {
  const files = ['dual-chara-ccv3.png', 'v2-ztxt-null-book.png', 'v2-itxt-string-greeting.png'];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const damaged = fc.property(fc.constantFrom(...files), damage, fc.nat(4_000), (name, changes, length) => {
    const bytes = readFileSync(fixturePath(name));
    for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
    expectResultOrNamedError(() => png(bytes.subarray(0, length)));
  });
  fc.assert(damaged, { seed: 5, numRuns: 2_000 });
});

test('any value in any field gives a result or a named error', () => {
  const entry = {
    keys: ['a'],
    content: 'b',
    priority: 1,
    extensions: { probability: 5, scan_depth: 1, selectiveLogic: 1 },
  };
  const card = v3(
    {
      ...{ nickname: 'M', description: 'd', first_mes: 'f', alternate_greetings: ['g'], tags: ['t'] },
      character_book: { scan_depth: 1, token_budget: 9, entries: [entry] },
      assets: [{ type: 'emotion', name: 'joy', uri: dataUrl(gif('joy')) }],
      extensions: { depth_prompt: { prompt: 'p' }, rapport: { key: 'K', avatar: { hue: 1 }, coreDrive: 'c' } },
    },
    { spec_version: '3.0' },
  );
  const seeds = [
    card,
    card,
    fixture('persona-full.json'),
    fixture('worldinfo-puddlemarket.json'),
    [{ memory_text: 'm', tags: [] }],
  ];
  const fieldsIn = (holder) =>
    typeof holder === 'object' && holder
      ? Object.keys(holder).flatMap((name) => [[holder, name], ...fieldsIn(holder[name])])
      : [];
  const awkward = fc.constantFrom(
    '{"toString":1}',
    '[{"toString":1}]',
    '{"__proto__":{"a":1}}',
    '" "',
    '1e999',
    '"\\ud800"',
  );
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.json({ maxDepth: 2 }), awkward)), { maxLength: 4 });
  const changed = fc.property(fc.constantFrom(...seeds), changes, (seed, edits) => {
    const value = structuredClone(seed);
    const fields = fieldsIn(value);
    for (const [place, text] of edits) Reflect.set(...fields[place % fields.length], JSON.parse(text));
    expectResultOrNamedError(() => json(value));
  });
  fc.assert(changed, { seed: 6, numRuns: 3_000 });
});

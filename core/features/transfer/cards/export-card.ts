import { deflateSync } from 'node:zlib';
import { clamp } from '../../../platform/numbers.ts';
import type { Persona, PersonaTables } from '../../personas/index.ts';
import { cardSchema, readPicture } from '../../personas/index.ts';
import { checkSize, DOCUMENT_LIMIT, invalidFile } from '../limits.ts';
import { fieldsOf, isObject, type JsonObject } from '../reading/json.ts';
import { embeddedAsset } from './assets.ts';
import { objectsIn, ownDescription, ownFieldsOf, unlessEmpty, unpack, without } from './fields.ts';
import { writeLorebook } from './lorebook.ts';
import { barePicture, writePng, writePngCard } from './png-card.ts';

/** The usual shape of a card. */
const [WIDTH, HEIGHT] = [400, 600];
const RGB_8_BIT = [8, 2, 0, 0, 0];

/** A colour of this hue, by HSL. The app's hues are OKLCH, which runs about 30 degrees ahead. */
function shade(hue: number, lightness: number): number[] {
  const spread = 0.55 * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const sector = (offset + (hue + 330) / 30) % 12;
    return 255 * (lightness - spread * clamp(Math.min(sector - 3, 9 - sector), -1));
  });
}

/** A round, smiling face in a persona's hue, for a card that has no PNG to carry it. */
export function plainPortrait(hue: number): Buffer {
  const [ground, skin, ink] = [shade(hue, 0.93), shade(hue, 0.7), shade(hue, 0.18)];
  const rowBytes = 1 + WIDTH * 3;
  const rows = Buffer.alloc(rowBytes * HEIGHT);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const [x, y] = [Math.abs(column - WIDTH / 2), row - HEIGHT / 2];
      const head = clamp(150 - Math.hypot(x, y));
      const eye = 14 - Math.hypot(x - 50, y + 15);
      const smile = Math.min(5 - Math.abs(Math.hypot(x, y) - 60), y - x * 1.3);
      const drawn = clamp(Math.max(eye, smile));
      for (const [channel, behind] of ground.entries()) {
        const face = behind + ((skin[channel] ?? 0) - behind) * head;
        rows[row * rowBytes + 1 + column * 3 + channel] = face + ((ink[channel] ?? 0) - face) * drawn;
      }
    }
  }
  const header = Buffer.from([...new Uint8Array(8), ...RGB_8_BIT]);
  header.writeUInt32BE(WIDTH, 0);
  header.writeUInt32BE(HEIGHT, 4);
  return writePng([
    { type: 'IHDR', data: header },
    { type: 'IDAT', data: deflateSync(rows) },
    { type: 'IEND', data: Buffer.alloc(0) },
  ]);
}

export const CARD_FORMATS = ['png', 'json'] as const;
export type CardFormat = (typeof CARD_FORMATS)[number];

const CARRIER_AS_ICON = { type: 'icon', name: 'main', uri: 'ccdefault:', ext: 'png' };

function assetsOf(
  store: PersonaTables,
  { sprites }: Persona,
  icon: JsonObject | undefined,
  links: unknown,
): JsonObject[] {
  const linked = objectsIn(links);
  const isMainIcon = ({ type, name }: JsonObject) => type === 'icon' && name === 'main';
  const emotions = sprites.flatMap(({ name, picture }): JsonObject[] => {
    const stored = store.personas.picture(picture);
    return stored ? [embeddedAsset('emotion', name, stored)] : [];
  });
  if (icon) return [icon, ...emotions, ...linked.filter((link) => !isMainIcon(link))];
  return [...(linked.some(isMainIcon) ? [] : [CARRIER_AS_ICON]), ...emotions, ...linked];
}

/** The persona as a V3 card and as a V2 card. `standIn` is the id of a carrier that is not the avatar. */
function cardsOf(store: PersonaTables, persona: Persona, icon: JsonObject | undefined, standIn?: string) {
  const card = persona.card ?? cardSchema.parse({});
  const { data: unknownData, ...outer } = unpack(card.unknownFields);
  const { assets: links, extensions: unknownExtensions, ...unknown } = fieldsOf(unknownData);
  const extensions = fieldsOf(unknownExtensions);
  const hasNote = card.characterNote !== '' || isObject(extensions.depth_prompt);
  const v1 = {
    name: persona.name,
    description: `${card.description}\n\n${ownDescription(persona)}`.trim(),
    personality: card.personality,
    scenario: card.scenario,
    first_mes: persona.greeting,
    mes_example: card.exampleDialogue || persona.exampleDialogue,
  };
  const data = {
    group_only_greetings: [],
    ...unknown,
    ...v1,
    ...unlessEmpty('nickname', card.nickname),
    ...unlessEmpty('character_book', writeLorebook(persona.lorebook)),
    alternate_greetings: persona.alternateGreetings,
    system_prompt: card.systemPrompt,
    post_history_instructions: card.postHistoryInstructions,
    creator_notes: card.creatorNotes,
    creator: card.creator,
    character_version: card.characterVersion,
    tags: card.tags,
    assets: assetsOf(store, persona, icon, links),
    extensions: {
      ...extensions,
      ...(hasNote && { depth_prompt: { prompt: card.characterNote, ...fieldsOf(extensions.depth_prompt) } }),
      rapport: { ...ownFieldsOf(persona), standIn },
    },
  };
  return {
    ccv3: { ...outer, ...v1, spec: 'chara_card_v3', spec_version: '3.0', data },
    chara: { ...outer, ...v1, spec: 'chara_card_v2', spec_version: '2.0', data: without(data, ['assets']) },
  };
}

function write(store: PersonaTables, persona: Persona, format: CardFormat, portrait: Uint8Array | undefined): Buffer {
  const avatar = persona.avatar.picture === null ? undefined : store.personas.picture(persona.avatar.picture);
  const own = format === 'png' && avatar?.mediaType === 'image/png' ? barePicture(avatar.bytes) : undefined;
  if (own) return writePngCard(own, cardsOf(store, persona, undefined));
  const icon = avatar && embeddedAsset('icon', 'main', avatar);
  if (format === 'json') return Buffer.from(`${JSON.stringify(cardsOf(store, persona, icon).ccv3, null, 2)}\n`);
  const standIn = portrait?.length ? barePicture(portrait) : plainPortrait(persona.avatar.hue);
  if (!standIn) throw invalidFile('The portrait is not a whole PNG. Send one that is, or none.');
  return writePngCard(standIn, cardsOf(store, persona, icon, readPicture(standIn).id));
}

/** A persona as a card that `import` reads back the same. `portrait`, a PNG, carries it if the avatar is not one. */
export function exportCard(store: PersonaTables, persona: Persona, format: CardFormat, portrait?: Uint8Array): Buffer {
  const file = write(store, persona, format, portrait);
  checkSize(file.length, DOCUMENT_LIMIT, 'With its sprites and lore, the card is');
  return file;
}

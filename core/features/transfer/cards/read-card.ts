import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { excerpt } from '../../../platform/text.ts';
import type { KnownPicture } from '../../personas/index.ts';
import {
  CARD_LIMITS,
  type Card,
  cardSchema,
  drawFrom,
  expandMacros,
  FACES,
  type Persona,
  splitKeys,
} from '../../personas/index.ts';
import { invalidFile } from '../limits.ts';
import { fieldsOf, isObject, type JsonObject } from '../reading/json.ts';
import type { Warnings } from '../report.ts';
import { type Carrier, readAssets } from './assets.ts';
import { Fields, ownDescription, pack, tidy, unlessEmpty, withOwnFields, without } from './fields.ts';
import { readLorebook } from './lorebook.ts';

/** The fields of a V1 card, by its own names and then by Pygmalion's. */
const NAMES = {
  name: ['name', 'char_name'],
  description: ['description', 'char_persona'],
  personality: ['personality'],
  scenario: ['scenario', 'world_scenario'],
  greeting: ['first_mes', 'char_greeting'],
  exampleDialogue: ['mes_example', 'example_dialogue'],
};
const V1_FIELDS = Object.values(NAMES).flat();
const LATER_FIELDS = [
  ...['creator_notes', 'system_prompt', 'post_history_instructions', 'alternate_greetings', 'character_book', 'tags'],
  ...['creator', 'character_version', 'extensions', 'nickname', 'assets', 'group_only_greetings'],
];
const NEWEST_SPEC = 3;
const TAGLINE_LENGTH = 90;
/** A card says nothing of temper, so it starts in the middle of the built-in personas. */
const MIDDLING_TEMPER = { volatility: 0.8, decay: 0.06, forgiveness: 1.5, maxDelta: 0.3 };

export const declaresCard = ({ spec }: JsonObject): boolean => typeof spec === 'string' && /^chara_card/i.test(spec);

/** Many files have a name and a description. They are a card only if they have little else. */
export function isCard(value: JsonObject): boolean {
  const names = Object.keys({ ...value, ...fieldsOf(value.data) });
  const telling = V1_FIELDS.filter((name) => name !== 'name' && name !== 'description');
  const isBare = names.includes('description') && names.every((name) => [...V1_FIELDS, ...LATER_FIELDS].includes(name));
  return isBare || telling.some((name) => names.includes(name));
}

/** The card's fields, and the unknown ones around them. V2 and V3 repeat some outside `data`, for older apps. */
function unwrap(value: JsonObject, warnings: Warnings): { data: JsonObject; outer: JsonObject } {
  if (typeof value.spec_version !== 'object' && Number(value.spec_version) > NEWEST_SPEC) {
    warnings.add('The card is of a newer format than V3. What Rapport does not know of it is kept, but not used');
  }
  const known = [...V1_FIELDS, ...LATER_FIELDS];
  const { data, ...outer } = without(value, ['spec', 'spec_version']);
  const inner = fieldsOf(data);
  const onlyOutside = known.filter((name) => name in outer && (inner[name] ?? null) === null);
  return {
    data: { ...inner, ...Object.fromEntries(onlyOutside.map((name) => [name, outer[name]])) },
    outer: without(outer, known),
  };
}

/** Takes out of a card's extensions the two that Rapport reads. */
function readExtensions(written: unknown, warnings: Warnings) {
  const { rapport, ...others } = fieldsOf(written);
  if (!isObject(others.depth_prompt)) return { rapport, characterNote: '', others };
  const note = new Fields(others.depth_prompt, warnings, 'extensions.depth_prompt.');
  const characterNote = note.text(['prompt']);
  return {
    rapport,
    characterNote,
    others: { ...without(others, ['depth_prompt']), ...unlessEmpty('depth_prompt', note.rest()) },
  };
}

function readGreetings(fields: Fields, warnings: Warnings) {
  const { greetingLength, greetings: most } = CARD_LIMITS;
  const alternates = fields.list(['alternate_greetings'], undefined, greetingLength);
  if (alternates.length > most) warnings.add(`Only the first ${most} alternate greetings were kept`);
  return { greeting: fields.text(NAMES.greeting, greetingLength), alternateGreetings: alternates.slice(0, most) };
}

function readTexts(fields: Fields): Omit<Card, 'characterNote' | 'unknownFields'> {
  return {
    nickname: fields.text(['nickname'], CARD_LIMITS.nameLength),
    description: fields.text(NAMES.description),
    personality: fields.text(NAMES.personality),
    scenario: fields.text(NAMES.scenario),
    exampleDialogue: fields.text(NAMES.exampleDialogue),
    systemPrompt: fields.text(['system_prompt']),
    postHistoryInstructions: fields.text(['post_history_instructions']),
    creatorNotes: fields.text(['creator_notes']),
    creator: fields.text(['creator']),
    characterVersion: fields.text(['character_version']),
    tags: fields.list(['tags'], splitKeys),
  };
}

function defaultsFor(name: string, { nickname, personality, description }: Card): JsonObject {
  const summary = expandMacros(personality || description, { char: nickname || name, user: 'you' });
  const avatar = { hue: drawFrom(name, 360), face: FACES[drawFrom(`${name}'s face`, FACES.length)] };
  return { avatar, tagline: excerpt(summary, TAGLINE_LENGTH), config: MIDDLING_TEMPER };
}

/** Takes back what an export added to the description and the examples. A persona that had no card then has none again. */
function withoutOwnText(persona: Persona, read: Card): Card | null {
  const card = read.exampleDialogue === tidy(persona.exampleDialogue) ? { ...read, exampleDialogue: '' } : read;
  const added = ownDescription(persona);
  if (!added || !card.description.endsWith(added)) return card;
  const bare = { ...card, description: card.description.slice(0, -added.length).trim() };
  const standsAlone = persona.coreDrive && persona.coreOpinion && persona.speakingStyle;
  return standsAlone && isDeepStrictEqual(bare, cardSchema.parse({})) ? null : bare;
}

/** Reads a card of any version. */
export function readCard(
  value: JsonObject,
  carrier: Carrier,
  fileName: string,
  warnings: Warnings,
): { persona: Persona; pictures: KnownPicture[] } {
  const { data, outer } = unwrap(value, warnings);
  const fields = new Fields(data, warnings);
  const [texts, greetings] = [readTexts(fields), readGreetings(fields, warnings)];
  let name = fields.text(NAMES.name, CARD_LIMITS.nameLength).replace(/\s+/g, ' ');
  if (!name) {
    if (!(texts.description || texts.personality || texts.scenario || greetings.greeting)) {
      throw invalidFile('The card is empty: it has no name, description or greeting. Export it again.');
    }
    name = texts.nickname || excerpt(parse(fileName).name, CARD_LIMITS.nameLength / 2) || 'Unnamed';
    warnings.add(`The card has no name, so it is called "${name}"`);
  }

  const { character_book, extensions, assets, group_only_greetings, ...unknown } = fields.rest();
  const { rapport, characterNote, others } = readExtensions(extensions, warnings);
  const { avatar, sprites, pictures, links } = readAssets(assets, carrier, fieldsOf(rapport).standIn, warnings);
  const kept = {
    ...unknown,
    ...unlessEmpty('group_only_greetings', group_only_greetings),
    ...unlessEmpty('assets', links),
    ...unlessEmpty('extensions', others),
  };
  const card = { ...texts, characterNote, unknownFields: pack({ ...outer, ...unlessEmpty('data', kept) }) };
  const fromCard = { name, ...greetings, card, sprites, lorebook: readLorebook(character_book, warnings) };
  const persona = withOwnFields(defaultsFor(name, card), rapport, fromCard, warnings);
  return {
    persona: { ...persona, card: withoutOwnText(persona, card), avatar: { ...persona.avatar, picture: avatar } },
    pictures,
  };
}

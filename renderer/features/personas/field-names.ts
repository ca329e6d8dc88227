import { t } from '../../language/words.ts';
import { capitalise, midSentence } from '../../ui/format.ts';
import { DIALS } from './dials.ts';

const NAMES: Record<string, string> = {
  name: t('common.name'),
  tagline: t('personas.field.tagline'),
  greeting: t('personas.field.greeting'),
  starters: t('personas.starters.title'),
  alternateGreetings: t('personas.field.alternateGreetings'),
  backstory: t('personas.field.backstory'),
  sprites: t('personas.field.sprites'),
  'lorebook.entries': t('personas.field.lore'),
  'card.personality': t('personas.field.personality'),
  'card.scenario': t('personas.field.scenario'),
  coreDrive: t('personas.field.drive'),
  coreOpinion: t('personas.field.opinion'),
  speakingStyle: t('personas.field.speaking'),
  exampleDialogue: t('personas.field.examples'),
  'card.exampleDialogue': t('personas.field.examples'),
  'card.description': t('personas.field.description'),
  'avatar.hue': t('personas.field.colour'),
  'avatar.face': t('personas.field.face'),
  'avatar.picture': t('personas.field.picture'),
  'resonance.styles': t('personas.field.styles'),
  'resonance.topics': t('personas.field.topics'),
  ...Object.fromEntries(
    Object.values(DIALS).flatMap((dials) => dials.map(({ path, term }) => [path, capitalise(term)])),
  ),
};

/** What the editor calls the field at a dotted path. A field with no name of its own is spelled out from its path. */
export function fieldName(path: string): string {
  const [top = '', second, third] = path.split('.');
  const named = NAMES[`${top}.${second}`] ?? NAMES[path];
  const isItem = /\.\d+$/.test(path);
  if (named && !(top === 'lorebook' && third))
    return isItem ? t('personas.field.each', { fields: midSentence(named) }) : named;
  const number = Number(second) + 1;
  if (top === 'starters') return t('personas.starters.item', { number });
  if (top === 'backstory')
    return t(third === 'tags' ? 'personas.backstory.itemTags' : 'personas.backstory.item', { number });
  const words = path.replace(/\.(\d+)/g, (_, index: string) => ` ${Number(index) + 1}`).replace(/\.|(?=[A-Z])/g, ' ');
  return capitalise(words.toLowerCase());
}

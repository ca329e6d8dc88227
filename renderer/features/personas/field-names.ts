import { capitalise } from '../../ui/format.ts';
import { DIALS } from './dials.ts';

const NAMES: Record<string, string> = {
  coreDrive: 'What they want most',
  coreOpinion: 'What they believe',
  speakingStyle: 'How they talk',
  exampleDialogue: 'Examples',
  'card.exampleDialogue': 'Examples',
  'card.description': 'Description',
  'avatar.hue': 'Colour',
  'avatar.face': 'Face',
  'avatar.picture': 'Picture',
  'resonance.styles': 'Ways of talking',
  'resonance.topics': 'Favourite topics',
  ...Object.fromEntries(
    Object.values(DIALS).flatMap((dials) => dials.map(({ path, term }) => [path, capitalise(term)])),
  ),
};

const ITEM_NAMES: Record<string, string> = { starters: 'Starter', backstory: 'Memory' };

/** What the editor calls the field at a dotted path. A field with no name of its own is spelled out from its path. */
export function fieldName(path: string): string {
  const [top = '', second, third] = path.split('.');
  const named = NAMES[`${top}.${second}`] ?? NAMES[path];
  if (named) return /\.\d+$/.test(path) ? `Each of the ${named.toLowerCase()}` : named;
  const item = ITEM_NAMES[top];
  if (item && second) return `${item} ${Number(second) + 1}${third === 'tags' ? '’s tags' : ''}`;
  const words = path.replace(/\.(\d+)/g, (_, index: string) => ` ${Number(index) + 1}`).replace(/\.|(?=[A-Z])/g, ' ');
  return capitalise(words.toLowerCase());
}

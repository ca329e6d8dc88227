import { t } from '../../../language/words.ts';
import { BasicsSection } from './basics-section.tsx';
import { ExtrasSection } from './extras-section.tsx';
import { StorySection } from './story-section.tsx';
import { TemperamentSection } from './temperament-section.tsx';

/** The editor's tabs, in order: what most people change, every number, what they know, and the rest. */
export const EDITOR_SECTIONS = [
  { id: 'basics', label: t('personas.editor.basics'), component: BasicsSection },
  { id: 'temperament', label: t('personas.editor.temperament'), component: TemperamentSection },
  { id: 'story', label: t('personas.editor.story'), component: StorySection },
  { id: 'extras', label: t('personas.editor.extras'), component: ExtrasSection },
] as const;

const BASICS = ['name', 'avatar', 'speakingStyle', 'exampleDialogue', 'card.exampleDialogue', 'greeting'];
const NUMBERS = [
  'config',
  'intensityCap',
  'socialOpenness',
  'trustThreshold',
  'resonance',
  'traits',
  'values',
  'style',
  'adaptability',
];
const STORY = ['card.personality', 'card.scenario', 'backstory', 'lorebook'];

/** The tab that shows the field at a dotted path. */
export function sectionOf(path: string, leadsWithCard: boolean): (typeof EDITOR_SECTIONS)[number]['id'] {
  const isIn = (fields: string[]) => fields.some((field) => `${path}.`.startsWith(`${field}.`));
  if (isIn(['card.description'])) return leadsWithCard ? 'basics' : 'story';
  if (isIn(['coreDrive', 'coreOpinion'])) return leadsWithCard ? 'story' : 'basics';
  if (isIn(BASICS)) return 'basics';
  if (isIn(NUMBERS)) return 'temperament';
  return isIn(STORY) ? 'story' : 'extras';
}

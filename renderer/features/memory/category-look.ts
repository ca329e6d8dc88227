import {
  Bookmark,
  Briefcase,
  Coffee,
  Flag,
  GraduationCap,
  Heart,
  Hourglass,
  type LucideIcon,
  Map as MapIcon,
  MessageSquareQuote,
  Music,
  Shapes,
  Smile,
  Sprout,
  Users,
} from 'lucide-react';
import { t } from '../../language/words.ts';
import { capitalise } from '../../ui/format.ts';

interface Look {
  icon: LucideIcon;
  hue: number;
  label: string;
}

const LOOKS: ReadonlyMap<string, Look> = new Map([
  ['identity', { icon: Smile, hue: 60, label: t('memory.category.identity') }],
  ['relationships', { icon: Users, hue: 15, label: t('memory.category.relationships') }],
  ['work_career', { icon: Briefcase, hue: 250, label: t('memory.category.work') }],
  ['learning', { icon: GraduationCap, hue: 285, label: t('memory.category.learning') }],
  ['wellness', { icon: Sprout, hue: 150, label: t('memory.category.wellness') }],
  ['lifestyle', { icon: Coffee, hue: 45, label: t('memory.category.lifestyle') }],
  ['interests', { icon: Music, hue: 320, label: t('memory.category.interests') }],
  ['preferences', { icon: Heart, hue: 355, label: t('memory.category.preferences') }],
  ['plans_goals', { icon: Flag, hue: 195, label: t('memory.category.plans') }],
  ['experiences', { icon: MapIcon, hue: 120, label: t('memory.category.experiences') }],
  ['opinions', { icon: MessageSquareQuote, hue: 225, label: t('memory.category.opinions') }],
  ['context', { icon: Hourglass, hue: 85, label: t('memory.category.context') }],
  ['misc', { icon: Shapes, hue: 70, label: t('memory.category.misc') }],
]);

/** A category of the user's own takes a hue from its name, so that it keeps it. */
export function lookOf(category: string): Look {
  const hue = [...category].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return { icon: Bookmark, hue, label: capitalise(category.replaceAll('_', ' ')), ...LOOKS.get(category) };
}

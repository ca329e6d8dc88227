import { History, type LucideIcon, NotebookText } from 'lucide-react';
import { fromCore } from '../../../language/core-sentences.ts';
import { t } from '../../../language/words.ts';
import { capitalise } from '../../../ui/format.ts';
import { lookOf } from '../category-look.ts';
import type { Category } from '../memory-api.ts';

/** A part of the notebook: all facts, one category, or the past. */
export interface Chapter {
  id: string;
  label: string;
  description: string;
  icon: LucideIcon;
  hue?: number;
  count?: number;
  filter: { category?: string; past?: 'true' };
}

export function chaptersOf(categories: Category[]): [Chapter, ...Chapter[]] {
  return [
    {
      id: 'all',
      label: t('memory.chapter.all'),
      description: t('memory.chapter.allAbout'),
      icon: NotebookText,
      count: categories.reduce((sum, { count }) => sum + count, 0),
      filter: {},
    },
    ...categories.map(({ name, description, count }) => ({
      ...lookOf(name),
      id: `category:${name}`,
      description: capitalise(fromCore(description)),
      count,
      filter: { category: name },
    })),
    {
      id: 'past',
      label: t('memory.chapter.past'),
      description: t('memory.chapter.pastAbout'),
      icon: History,
      filter: { past: 'true' },
    },
  ];
}

import { t } from '../language/words.ts';

/** Each screen's tabs, which `navigate(screen, id)` opens. They are kept here so that the palette loads no screen. */
export const TABS = {
  memory: [
    { id: 'facts', label: t('common.facts') },
    { id: 'moments', label: t('common.keyMoments') },
    { id: 'threads', label: t('app.tabs.threads') },
  ],
  relationship: [
    { id: 'now', label: t('common.now') },
    { id: 'history', label: t('app.tabs.history') },
    { id: 'settings', label: t('app.tabs.adjust') },
  ],
  goals: [
    { id: 'goals', label: t('common.goals') },
    { id: 'curiosity', label: t('common.curiosity') },
    { id: 'boundaries', label: t('app.tabs.boundaries') },
  ],
} as const;

/** The id of the tab that a screen's `detail` names, or else of its first. */
export function tabIn<Id extends string>(tabs: readonly [{ id: Id }, ...{ id: Id }[]], detail: string | undefined): Id {
  return (tabs.find(({ id }) => id === detail) ?? tabs[0]).id;
}

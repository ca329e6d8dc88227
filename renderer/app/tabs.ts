/** Each screen's tabs, which `navigate(screen, id)` opens. They are kept here so that the palette loads no screen. */
export const TABS = {
  memory: [
    { id: 'facts', label: 'Facts' },
    { id: 'moments', label: 'Key moments' },
    { id: 'threads', label: 'Threads' },
  ],
  relationship: [
    { id: 'now', label: 'Now' },
    { id: 'history', label: 'Over time' },
    { id: 'settings', label: 'Adjust' },
  ],
  goals: [
    { id: 'goals', label: 'Goals' },
    { id: 'curiosity', label: 'Curiosity' },
    { id: 'boundaries', label: 'Boundaries' },
  ],
} as const;

/** The id of the tab that a screen's `detail` names, or else of its first. */
export function tabIn<Id extends string>(tabs: readonly [{ id: Id }, ...{ id: Id }[]], detail: string | undefined): Id {
  return (tabs.find(({ id }) => id === detail) ?? tabs[0]).id;
}

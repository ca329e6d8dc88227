import type { ReactNode } from 'react';

/** Given for a placeholder, it keeps a place in a sentence for an element. */
export const SLOT = '\uFFFC';

/** A sentence with its children where `SLOT` stands, since each language has its own order of words. */
export function Slotted({ text, children }: { text: string; children: ReactNode }) {
  const [before, ...after] = text.split(SLOT);
  return (
    <>
      {before}
      {children}
      {after.join('')}
    </>
  );
}

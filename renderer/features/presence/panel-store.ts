import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** From this width the panel fits beside a chat that is still comfortable to read. */
const ROOM_TO_DOCK = matchMedia('(min-width: 1180px)');

interface Remembered {
  isFolded: boolean;
  showsNumbers: boolean;
}

export const usePanelStore = create<Remembered & { isOverlaid?: boolean }>()(
  persist((): Remembered => ({ isFolded: false, showsNumbers: false }), {
    name: 'rapport.panel',
    partialize: ({ isFolded, showsNumbers }) => ({ isFolded, showsNumbers }),
  }),
);

function onWidthChange(listener: () => void): () => void {
  ROOM_TO_DOCK.addEventListener('change', listener);
  return () => ROOM_TO_DOCK.removeEventListener('change', listener);
}

/** A wide window remembers whether the panel is folded away. A narrow one shows it over the chat, when asked. */
export function usePanel(): 'docked' | 'overlaid' | 'hidden' {
  const hasRoom = useSyncExternalStore(onWidthChange, () => ROOM_TO_DOCK.matches);
  const { isFolded, isOverlaid } = usePanelStore();
  if (hasRoom) return isFolded ? 'hidden' : 'docked';
  return isOverlaid ? 'overlaid' : 'hidden';
}

export function togglePanel(): void {
  usePanelStore.setState(({ isFolded, isOverlaid }) =>
    ROOM_TO_DOCK.matches ? { isFolded: !isFolded } : { isOverlaid: !isOverlaid },
  );
}

export function closeOverlay(): void {
  usePanelStore.setState({ isOverlaid: false });
}

import { create } from 'zustand';

interface Overlay {
  /** The one that is open. It is also the id of the command that opens it. */
  id?: 'palette' | 'search' | 'shortcuts' | 'reply-settings' | 'export';
  /** What a search starts with. */
  words?: string;
}

/** The dialogs that can be opened from any screen. */
export const useOverlay = create<Overlay>(() => ({}));

export function showOverlay(id: Overlay['id'], words?: string): void {
  useOverlay.setState({ id, words });
}

export function hideOverlay(): void {
  showOverlay(undefined);
}

import type { ComponentType } from 'react';
import type { MessageView } from '../../../core/contract.ts';
import { PausedNote } from '../memory/paused-note.tsx';
import { RememberedNote } from '../memory/remembered-note.tsx';

export interface MessageNoteProps {
  message: MessageView;
}

/** Drawn under every stored message that is on screen. A note with nothing to say returns null. */
export const MESSAGE_NOTES: Record<string, ComponentType<MessageNoteProps>> = {
  remembered: RememberedNote,
  paused: PausedNote,
};

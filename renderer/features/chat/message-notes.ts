import type { ComponentType } from 'react';
import { ConsentNote } from '../goals/consent-note.tsx';
import { GoalNotes } from '../goals/goal-notes.tsx';
import { PausedNote } from '../memory/paused-note.tsx';
import { RecallNote } from '../memory/recall-note.tsx';
import { RememberedNote } from '../memory/remembered-note.tsx';
import { LengthNote } from './length-note.tsx';
import type { StoredMessage } from './transcript.ts';

export interface MessageNoteProps {
  message: StoredMessage;
}

/** Drawn under every stored message that is on screen, unless it was written in a crisis. A note with nothing to say returns null. */
export const MESSAGE_NOTES: Record<string, ComponentType<MessageNoteProps>> = {
  length: LengthNote,
  goals: GoalNotes,
  recall: RecallNote,
  remembered: RememberedNote,
  paused: PausedNote,
  consent: ConsentNote,
};

import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { Emotion, RelationshipView } from '../../../core/contract.ts';

/** How the user's distress shows: as a crisis, or in the mood that it stirred. */
export type Concern = 'help' | 'mood' | undefined;

const FELT_FROM = 0.1;
const DISTRESS: readonly Emotion[] = ['sadness', 'grief', 'fear', 'nervousness'];

const useHelpOnShow = create(() => false);

/** Tells the rest of the screen whether the chat on show is in a crisis. */
export function useNoteCrisis(showsHelp: boolean): void {
  useLayoutEffect(() => {
    useHelpOnShow.setState(showsHelp);
    return () => useHelpOnShow.setState(false);
  }, [showsHelp]);
}

/**
 * Distress stirs caring with a little sadness, which may not yet outweigh an earlier joy. An insult stirs sadness with
 * annoyance instead. A companion that mirrors feels what the user does.
 */
export function feelsForUser({ mood: { leading, emotions }, settings }: RelationshipView): boolean {
  if (settings.appraisal === 'mirror') return DISTRESS.includes(leading);
  const { caring, sadness, annoyance } = emotions;
  return leading === 'caring' || (caring >= FELT_FROM && sadness > 0 && caring > annoyance);
}

export function useConcern(view: RelationshipView | undefined): Concern {
  const showsHelp = useHelpOnShow();
  if (showsHelp) return 'help';
  return view && feelsForUser(view) ? 'mood' : undefined;
}

import { useEffect, useRef, useState } from 'react';
import type { Correction, RelationshipView } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { toApiError } from '../../../client/api-error.ts';
import { correct } from '../relationship-store.ts';

/** Longer than the gap between presses of an arrow key, and than the wait before a held key repeats. */
const SETTLE_MS = 700;

export interface SettingProps {
  view: RelationshipView;
  reload: () => void;
}

/**
 * A control's value, of which one gesture makes one ledger entry: a drag when it is released, and keys or clicks when
 * they have settled or the control goes away. The chosen value is shown until a view that holds it arrives.
 */
export function useSetting<Value>(
  { view, reload }: SettingProps,
  stored: Value,
  toCorrection: (value: Value) => Correction,
) {
  const pair = usePair();
  const [chosen, setChosen] = useState<{ value: Value; isSent?: boolean }>();
  const [error, setError] = useState<string>();
  const waiting = useRef<{ send: () => void; timer?: ReturnType<typeof setTimeout> }>(undefined);

  const [seenView, setSeenView] = useState(view);
  if (view !== seenView) {
    setSeenView(view);
    if (chosen?.isSent) setChosen(undefined);
  }
  useEffect(() => () => void waiting.current?.send(), []);

  function onChange(value: Value, isDragging = false): void {
    const choice = { value };
    const settle = (next?: typeof chosen) => setChosen((latest) => (latest === choice ? next : latest));
    const send = async () => {
      clearTimeout(waiting.current?.timer);
      waiting.current = undefined;
      if (value === stored) return settle();
      try {
        await correct(pair, toCorrection(value));
        settle({ value, isSent: true });
        reload();
      } catch (thrown) {
        settle();
        setError(toApiError(thrown).message);
      }
    };
    clearTimeout(waiting.current?.timer);
    waiting.current = { send, timer: isDragging ? undefined : setTimeout(send, SETTLE_MS) };
    setChosen(choice);
    setError(undefined);
  }

  return { value: chosen ? chosen.value : stored, error, onChange, onRelease: () => waiting.current?.send() };
}

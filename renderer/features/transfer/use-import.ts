import { useEffect, useEffectEvent, useState } from 'react';
import type { ImportReport } from '../../../core/contract.ts';
import { type ApiError, toApiError } from '../../client/api-error.ts';
import { type ImportChoices, sendFile } from './import-queue.ts';

interface Outcome {
  /** How much of the file has been read, from 0 to 1. */
  share: number;
  report?: ImportReport;
  error?: ApiError;
}

/** Sends a file whenever the choices change (compared as JSON). Leaving, or having no choices, cancels it. */
export function useImport(file: File, choices: ImportChoices | undefined): Outcome {
  const identity = JSON.stringify(choices);
  const [outcome, setOutcome] = useState<Outcome & { identity: string }>();
  const send = useEffectEvent((signal: AbortSignal, show: (shown: Outcome) => void) => {
    if (!choices) return;
    sendFile(file, choices, signal, (share) => show({ share })).then(
      (report) => show({ share: 1, report }),
      (thrown) => show({ share: 0, error: toApiError(thrown) }),
    );
  });

  useEffect(() => {
    const controller = new AbortController();
    send(controller.signal, (shown) => controller.signal.aborted || setOutcome({ ...shown, identity }));
    return () => {
      controller.abort();
      setOutcome(undefined);
    };
  }, [identity]);

  return outcome && outcome.identity === identity ? outcome : { share: 0 };
}

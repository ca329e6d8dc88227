import { useEffect, useRef, useState } from 'react';
import type { Reply } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, succeeded } from '../../client/api.ts';
import { ApiError, toApiError } from '../../client/api-error.ts';
import { AS_STREAM, readReply, type Written } from '../../client/read-reply.ts';

/** A message of the user's, and what came of it. */
export interface Exchange extends Written {
  id: string;
  message: string;
  system?: Reply['modelUsed'];
  cutShort?: boolean;
  help?: Reply['help'];
  notice?: Reply['notice'];
  crisis?: Reply['crisis'];
  ended?: boolean;
  error?: ApiError;
}

const stopped = () => new ApiError({ code: 'CANCELLED', message: 'Stopped.', retryable: true });

/** A chat that lives only in this component's state. */
export function useTemporaryChat(draft: Record<string, unknown> | undefined) {
  const pair = usePair();
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const [isBusy, setBusy] = useState(false);
  const hangUp = useRef<AbortController>(undefined);
  useEffect(() => () => hangUp.current?.abort(), []);

  /** Resolves once the core has accepted the message. */
  async function ask(earlier: Exchange[], message: string): Promise<void> {
    hangUp.current = new AbortController();
    const { signal } = hangUp.current;
    const history = earlier
      .flatMap((said) => [
        { role: 'user' as const, text: said.message },
        { role: 'companion' as const, text: said.text },
      ])
      .filter(({ text }) => text !== '');
    let exchange: Exchange = { id: crypto.randomUUID(), message, thought: '', text: '', tools: [] };
    const update = (changes: Partial<Exchange>) => {
      exchange = { ...exchange, ...changes };
      setExchanges([...earlier, exchange]);
      setBusy(!exchange.ended);
    };
    setBusy(true);
    const request = api.chat.temporary.$post(
      { json: { ...pair, message, history, draft } },
      { ...AS_STREAM, init: { signal } },
    );
    const response = await succeeded(request).catch((thrown) => {
      setBusy(false);
      const error = toApiError(thrown);
      // A message that calls for help gets it even when it could not be accepted.
      if (error.help) return update({ ended: true, error, help: error.help });
      throw signal.aborted ? stopped() : thrown;
    });
    if (!response) return;
    update({});
    readReply<Reply>(response, update, (help) => update({ help })).then(
      (reply) => {
        update({
          ended: true,
          text: reply.response,
          thought: reply.thought,
          system: reply.modelUsed,
          cutShort: reply.trace.cutShort,
          notice: reply.notice,
          crisis: reply.crisis,
        });
      },
      (thrown) => update({ ended: true, error: signal.aborted ? stopped() : toApiError(thrown) }),
    );
  }

  return {
    exchanges,
    isBusy,
    send: (message: string) => ask(exchanges, message),
    retry: (failed: Exchange) => ask(exchanges.slice(0, exchanges.indexOf(failed)), failed.message),
    stop: () => hangUp.current?.abort(),
  };
}

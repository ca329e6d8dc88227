import { useEffect } from 'react';

/** What the conversation on show can do just now. */
export type ChatOffers = Partial<Record<'regenerate' | 'hint' | 'continue' | 'suggest', () => void>>;

/** The palette reads it, since it stands outside the conversation. */
export const chatOffers: { current: ChatOffers } = { current: {} };

export function useChatOffers(offers: ChatOffers): void {
  useEffect(() => {
    chatOffers.current = offers;
    return () => {
      chatOffers.current = {};
    };
  });
}

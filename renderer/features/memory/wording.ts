import type { Fact } from '../../../core/contract.ts';
import { useUserName } from '../../app/basics.ts';
import { formatDate } from '../../ui/format.ts';

/** Facts are kept as "The user has a dog". They are shown with the person's name, which needs no change of grammar. */
export function useNamed(): (text: string) => string {
  const name = useUserName();
  return (text) =>
    text.replace(/^the user['’]s(?= name\b)/i, 'Your').replace(/^the user\b/i, (subject) => name || subject);
}

/** Since when a fact has held, and until when if that is known. */
export function describeSpan({ at, expiresAt, ended, pinned }: Fact): string {
  if (ended) return `Ended ${formatDate(at)}`;
  if (!expiresAt || pinned) return `Since ${formatDate(at)}`;
  return `Since ${formatDate(at)} · ${Date.parse(expiresAt) > Date.now() ? 'Lapses' : 'Lapsed'} ${formatDate(expiresAt)}`;
}

/** From the first of these times to the last, or one date if they fall on the same day. */
export function formatPeriod(times: string[]): string {
  return [...new Set([...times.slice(0, 1), ...times.slice(-1)].map(formatDate))].join(' to ');
}

import type { Fact } from '../../../core/contract.ts';
import { useUserName } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { formatDate } from '../../ui/format.ts';

/** Facts are kept as "The user has a dog". They are shown with the person's name, which needs no change of grammar. */
export function useNamed(): (text: string) => string {
  const name = useUserName();
  return (text) =>
    text.replace(/^the user['’]s(?= name\b)/i, 'Your').replace(/^the user\b/i, (subject) => name || subject);
}

/** Since when a fact has held, and until when if that is known. */
export function describeSpan({ at, expiresAt, ended, pinned }: Fact): string {
  if (ended) return t('memory.span.ended', { date: formatDate(at) });
  if (!expiresAt || pinned) return t('memory.span.since', { date: formatDate(at) });
  const dates = { date: formatDate(at), end: formatDate(expiresAt) };
  return t(Date.parse(expiresAt) > Date.now() ? 'memory.span.lapses' : 'memory.span.lapsed', dates);
}

/** From the first of these times to the last, or one date if they fall on the same day. */
export function formatPeriod(times: string[]): string {
  const [first = '', last] = new Set([...times.slice(0, 1), ...times.slice(-1)].map(formatDate));
  return last ? t('memory.span.period', { first, last }) : first;
}

import english from '../locales/en/core.ts';
import { isEnglish, locale, t } from './words.ts';

type Key = keyof typeof english;

const PLACEHOLDER = /\{\{(\w+)\}\}/;

function patternOf(sentence: string): RegExp {
  const parts = sentence
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 ? `(?<${part}>.+)` : part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return new RegExp(`^${parts.join('')}$`, 's');
}

/** Those with no placeholder come first, since they are the surer match. */
const PATTERNS = (Object.entries(english) as [Key, string][])
  .toSorted(([, left], [, right]) => Number(PLACEHOLDER.test(left)) - Number(PLACEHOLDER.test(right)))
  .map(([key, sentence]) => ({ key, pattern: patternOf(sentence) }));

/** From a span such as "3 days". */
function timeAgo(span: string): string {
  const [, amount, unit] = /^(\d+) (minute|hour|day|week|month|year)s?$/.exec(span) ?? [];
  return unit
    ? new Intl.RelativeTimeFormat(locale()).format(-Number(amount), unit as Intl.RelativeTimeFormatUnit)
    : span;
}

/**
 * A fixed sentence of the core's, which has no code and may have been stored, in the page's language. It is known by its
 * wording in `locales/en/core.ts`, and any other stays as it is. It may hold a `{{term}}` or an `{{age}}`,
 * which are translated too.
 */
export function fromCore(sentence: string): string {
  const found = isEnglish() ? undefined : PATTERNS.find(({ pattern }) => pattern.test(sentence));
  if (!found) return sentence;
  const { term = '', age = '', ...values } = found.pattern.exec(sentence)?.groups ?? {};
  const key: string = `core.${found.key}`;
  return t(key, { defaultValue: sentence, replace: { ...values, term: fromCore(term), age: timeAgo(age) } });
}

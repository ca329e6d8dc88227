import type { ToolInput } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';

/** Characters that show nothing or turn a line round could hide what is being sent. */
const UNSEEN = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
const spelledOut = (text: string) => text.replace(UNSEEN, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);

/** Text of any length from a model or a server. It can be scrolled by keyboard. */
export function Verbatim({ label, text }: { label: string; text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls has to take focus.
    <section aria-label={label} tabIndex={0} className="max-h-48 overflow-y-auto rounded-lg">
      <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs leading-relaxed">{spelledOut(text)}</pre>
    </section>
  );
}

/** Each field of a call's input, whole. */
export function InputFields({ input }: { input: ToolInput }) {
  const fields = Object.entries(input);
  if (fields.length === 0) return <p className="text-muted text-xs">{t('tools.call.noInput')}</p>;
  return (
    <dl className="grid grid-cols-[fit-content(9rem)_1fr] items-baseline gap-x-3 gap-y-1">
      {fields.map(([field, value]) => (
        <div key={field} className="contents">
          <dt className="wrap-anywhere text-muted text-xs">{spelledOut(field)}</dt>
          <dd className="min-w-0">
            <Verbatim label={field} text={typeof value === 'string' ? value : JSON.stringify(value, null, 2)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

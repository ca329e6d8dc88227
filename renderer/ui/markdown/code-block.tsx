import { memo, startTransition, useEffect, useState } from 'react';
import { t } from '../../language/words.ts';
import { CopyButton } from '../copy-button.tsx';
import type { Run } from './highlight-worker.ts';

/** Code that is still streaming is coloured only in its pauses. */
const SETTLED_AFTER_MS = 120;
const MOST_CHARACTERS_COLOURED = 20_000;

export const CodeBlock = memo(({ code, language }: { code: string; language: string }) => {
  const [coloured, setColoured] = useState<{ code: string; runs: Run[] }>();
  useEffect(() => {
    if (!language || code.length > MOST_CHARACTERS_COLOURED) return undefined;
    const colour = async () => {
      const runs = await (await import('./highlight.ts')).highlight({ code, language });
      if (runs) startTransition(() => setColoured({ code, runs }));
    };
    // Plain code is a fair result if the highlighter cannot be loaded.
    const timer = setTimeout(() => colour().catch(() => setColoured(undefined)), SETTLED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [code, language]);

  const start = coloured && code.startsWith(coloured.code) ? coloured : { code: '', runs: [] };
  return (
    <div dir="ltr" className="overflow-hidden rounded-2xl border bg-raised">
      <div className="flex items-center justify-between border-b py-0.5 pr-1.5 pl-4 text-muted text-xs">
        <span className="truncate">{language || t('ui.plainText')}</span>
        <CopyButton text={code} label={t('ui.copyCode')} />
      </div>
      <pre className="whitespace-pre-wrap px-4 py-3 font-mono text-[0.8125rem] leading-relaxed">
        <code>
          {start.runs.map(({ offset, text, colour }) => (
            <span key={offset} style={{ color: colour }}>
              {text}
            </span>
          ))}
          {code.slice(start.code.length)}
        </code>
      </pre>
    </div>
  );
});

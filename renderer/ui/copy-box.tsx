import type { ReactNode } from 'react';
import { t } from '../language/words.ts';
import { CopyButton } from './copy-button.tsx';

interface Props {
  text: string;
  /** What the button says that it copies. */
  name: string;
  /** Stands on the screen in place of the text. */
  shown?: string;
  children?: ReactNode;
}

export function CopyBox({ text, name, shown = text, children }: Props) {
  return (
    <div className="flex items-start gap-1 rounded-xl bg-wash py-1 pr-1 pl-3">
      <pre className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap py-1 font-mono text-xs leading-5">{shown}</pre>
      {children}
      <CopyButton text={text} label={t('ui.copyNamed', { name })} />
    </div>
  );
}

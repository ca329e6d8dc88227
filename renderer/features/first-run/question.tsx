import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Action } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';

export interface StepProps {
  onNext: () => void;
  onBack: () => void;
}

interface Props {
  title: string;
  line: string;
  /** Stands above the title. */
  picture?: ReactNode;
  next: Action<[]>;
  nextLabel?: string;
  isReady?: boolean;
  onBack?: () => void;
  /** Another way on, beside the main one. */
  otherwise?: ReactNode;
  children: ReactNode;
}

/** One question of the first run. */
export function Question({
  title,
  line,
  picture,
  next,
  nextLabel = t('common.continue'),
  isReady = true,
  onBack,
  otherwise,
  children,
}: Props) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () =>
      form.current
        ?.querySelector<HTMLElement>('input, [aria-checked=true], [type=submit]')
        ?.focus({ preventScroll: true }),
    [],
  );
  return (
    <form
      ref={form}
      noValidate
      className="m-auto flex w-full max-w-xl animate-rise flex-col gap-5 px-6 pt-2"
      onSubmit={(event) => {
        event.preventDefault();
        void next.run();
      }}
    >
      <header className="text-center">
        {picture}
        <h1 className="wrap-anywhere font-serif text-3xl tracking-tight xl:text-4xl">{title}</h1>
        <p className="mx-auto mt-2 max-w-lg text-balance text-base text-muted">{line}</p>
      </header>
      {children}
      <ErrorNotice error={next.error} />
      <div className="flex items-center justify-center gap-2 pt-1 pb-8">
        {onBack && (
          <Button variant="ghost" icon={ArrowLeft} className="mr-auto -ml-3" onClick={onBack}>
            {t('common.back')}
          </Button>
        )}
        {otherwise}
        <Button type="submit" size="large" variant="primary" busy={next.pending} disabled={!isReady}>
          {nextLabel}
        </Button>
      </div>
    </form>
  );
}

import type { ReactNode } from 'react';

interface Props {
  title: string;
  line?: string;
  starters: readonly string[];
  onStart: (text: string) => void;
  /** The greeting. */
  children?: ReactNode;
}

/** Words that the user can take as their own. */
export function Starter({ text, onPick }: { text: string; onPick: (text: string) => void }) {
  return (
    <button
      type="button"
      onClick={() => onPick(text)}
      dir="auto"
      className="wrap-anywhere rounded-[1.125rem] rounded-br-md border border-glow/50 px-4 py-2 text-start text-accent transition hover:bg-accent-soft"
    >
      {text}
    </button>
  );
}

/** A chat in which the user has not spoken yet. */
export function Welcome({ title, line, starters, onStart, children }: Props) {
  return (
    <div className="relative flex min-h-0 flex-1 overflow-y-auto">
      <div className="m-auto flex w-full max-w-[46rem] animate-rise flex-col px-6 py-5">
        <h2 className="wrap-anywhere font-serif @2xl:text-4xl text-3xl tracking-tight">{title}</h2>
        <p className="mt-2 mb-5 text-base text-muted">{line}</p>
        {children}
        <div className="mt-2 flex flex-wrap justify-end gap-2">
          {[...new Set(starters)].map((starter) => (
            <Starter key={starter} text={starter} onPick={onStart} />
          ))}
        </div>
      </div>
    </div>
  );
}

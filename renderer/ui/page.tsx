import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './classes.ts';

interface Headed {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A scrolling screen with its heading. It is a container, so `@2xl:` and the like follow its width. */
export function Page({ title, description, actions, wide, children }: Headed & { wide?: boolean }) {
  return (
    <div className="@container relative min-h-0 min-w-0 flex-1 overflow-y-auto">
      <div
        className={classes(
          'mx-auto flex animate-rise flex-col gap-8 px-8 pt-9 pb-14',
          wide ? 'max-w-5xl' : 'max-w-3xl',
        )}
      >
        <header className="flex flex-wrap items-end justify-between gap-4">
          <div className="min-w-0 flex-1 basis-60">
            <h1 className="wrap-anywhere font-medium font-serif @xl:text-3xl text-2xl tracking-tight">{title}</h1>
            {description && <p className="mt-1.5 text-base text-muted">{description}</p>}
          </div>
          {actions && <div className="flex gap-2">{actions}</div>}
        </header>
        {children}
      </div>
    </div>
  );
}

export function Section({ title, description, actions, children }: Headed) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <div className="flex items-end justify-between gap-4">
        <div className="min-w-0">
          <h2 id={id} className="font-medium font-serif text-lg">
            {title}
          </h2>
          {description && <p className="mt-0.5 text-muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

export function Card({ className, ...rest }: ComponentProps<'div'>) {
  return <div className={classes('rounded-2xl border bg-raised p-5', className)} {...rest} />;
}

export function Badge({ accent, children }: { accent?: boolean; children: ReactNode }) {
  const colours = accent ? 'bg-accent-soft text-accent' : 'bg-wash text-muted';
  return (
    <span
      className={classes(
        'inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2 py-0.5 font-medium text-xs',
        colours,
      )}
    >
      {children}
    </span>
  );
}

import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorJson } from '../../core/contract.ts';
import { inAppWords } from '../client/error-words.ts';
import { t } from '../language/words.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';

const TONES = {
  info: { icon: Info, box: 'bg-wash', mark: 'text-muted' },
  good: { icon: CircleCheck, box: 'bg-good/10', mark: 'text-good' },
  danger: { icon: CircleAlert, box: 'bg-danger-soft', mark: 'text-danger' },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', icon, actions, children }: NoticeProps) {
  const { box, mark } = TONES[tone];
  const Icon = icon ?? TONES[tone].icon;
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={classes('flex gap-2.5 rounded-2xl px-4 py-3 text-sm', box)}
    >
      <Icon size={16} className={classes('mt-0.5 shrink-0', mark)} />
      <div className="wrap-anywhere min-w-0 flex-1">
        {children}
        {actions && <div className="mt-2.5 flex flex-wrap gap-2">{actions}</div>}
      </div>
    </div>
  );
}

interface ErrorProps {
  error: ErrorJson | { message: string } | undefined;
  onRetry?: () => void;
}

/** Draws nothing without an error. */
export function ErrorNotice({ error, onRetry }: ErrorProps) {
  const retry = onRetry && (
    <Button size="small" onClick={onRetry}>
      {t('common.tryAgain')}
    </Button>
  );
  return error ? (
    <Notice tone="danger" actions={retry}>
      {'code' in error ? inAppWords(error) : error.message}
    </Notice>
  ) : null;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** How the list fills. */
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center gap-1.5 px-4 py-10 text-center">
      <span className="mb-2 grid size-12 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon size={20} />
      </span>
      <p className="font-medium font-serif text-lg">{title}</p>
      <p className="text-muted">{children}</p>
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <div
      role="status"
      aria-label={t('ui.loading')}
      className="grid flex-1 animate-appear place-items-center py-10 text-muted"
    >
      <LoaderCircle size={20} className="animate-spin" />
    </div>
  );
}

import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FactSource } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { classes } from '../../ui/classes.ts';
import { jumpToMessage } from '../sessions/sessions-store.ts';

interface Props {
  source: Pick<FactSource, 'sessionId' | 'messageId' | 'text'>;
  className?: string;
  /** The caption. */
  children: ReactNode;
}

/** The user's own words, which lead to where they were said. */
export function Quote({ source: { sessionId, messageId, text }, className, children }: Props) {
  return (
    <button
      type="button"
      onClick={() => jumpToMessage(sessionId, messageId)}
      className={classes('group/quote flex w-full flex-col gap-1 text-left transition-colors', className)}
    >
      <q className="wrap-anywhere line-clamp-4 font-serif text-base italic">{text}</q>
      <span className="flex w-full flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
        {children}
        <span className="ml-auto flex items-center gap-0.5 font-medium transition-colors group-hover/quote:text-accent">
          {t('memory.showInChat')} <ArrowUpRight size={13} />
        </span>
      </span>
    </button>
  );
}

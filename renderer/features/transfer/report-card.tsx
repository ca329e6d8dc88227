import { Archive, BookOpen, type LucideIcon, MessagesSquare, ScrollText, UserRound } from 'lucide-react';
import type { ImportReport } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { formatCount, formatDay } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';

const KINDS: Record<ImportReport['type'], { label: string; icon: LucideIcon }> = {
  persona: { label: t('transfer.report.persona'), icon: UserRound },
  lorebook: { label: t('transfer.report.lorebook'), icon: BookOpen },
  backstory: { label: t('transfer.report.backstory'), icon: ScrollText },
  chat: { label: t('transfer.report.chat'), icon: MessagesSquare },
  archive: { label: t('transfer.report.archive'), icon: Archive },
};

const FIGURES = ['personas', 'greetings', 'loreEntries', 'conversations', 'messages', 'newMessages', 'facts'] as const;

/** What a file holds, and what was repaired or left out. */
export function ReportCard({ report }: { report: ImportReport }) {
  const { label, icon: Icon } = KINDS[report.type];
  const figures = FIGURES.flatMap((field) => {
    const count = report[field];
    const name = t(`transfer.report.${field}`, { count: count ?? 0 });
    return count === undefined || (field === 'newMessages' && count === report.messages) ? [] : [{ name, count }];
  });
  const about = [
    report.name && label,
    report.firstAt && t('transfer.report.begins', { day: formatDay(report.firstAt) }),
  ].filter(Boolean);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 rounded-2xl border px-4 py-3">
        <div className="flex items-center gap-3">
          <span className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft text-accent">
            <Icon size={18} />
          </span>
          <div className="min-w-0">
            <p className="wrap-anywhere font-medium text-base">{report.name ?? label}</p>
            <p className="text-muted text-xs">{about.join(' · ')}</p>
          </div>
        </div>
        <dl className="flex flex-wrap gap-x-7 gap-y-2 empty:hidden">
          {figures.map(({ name, count }) => (
            <div key={name} className="flex flex-col-reverse">
              <dt className="text-muted text-xs">{name}</dt>
              <dd className="font-serif text-xl tabular-nums">{formatCount(count)}</dd>
            </div>
          ))}
        </dl>
      </div>
      {report.warnings.length > 0 && (
        <Notice>
          <ul aria-label={t('transfer.report.warnings')} className="flex flex-col gap-1">
            {[...new Set(report.warnings)].map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

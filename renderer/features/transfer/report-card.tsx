import { Archive, BookOpen, type LucideIcon, MessagesSquare, ScrollText, UserRound } from 'lucide-react';
import type { ImportReport } from '../../../core/contract.ts';
import { formatCount, formatDay } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';

const KINDS: Record<ImportReport['type'], { label: string; icon: LucideIcon }> = {
  persona: { label: 'A companion', icon: UserRound },
  lorebook: { label: 'A lorebook', icon: BookOpen },
  backstory: { label: 'A backstory', icon: ScrollText },
  chat: { label: 'Chat history', icon: MessagesSquare },
  archive: { label: 'A Rapport archive', icon: Archive },
};

const FIGURES = [
  ['personas', 'Companion', 'Companions'],
  ['greetings', 'Greeting', 'Greetings'],
  ['loreEntries', 'Lore entry', 'Lore entries'],
  ['conversations', 'Conversation', 'Conversations'],
  ['messages', 'Message', 'Messages'],
  ['newMessages', 'New message', 'New messages'],
  ['facts', 'Fact', 'Facts'],
] as const;

/** What a file holds, and what was repaired or left out. */
export function ReportCard({ report }: { report: ImportReport }) {
  const { label, icon: Icon } = KINDS[report.type];
  const figures = FIGURES.flatMap(([field, one, many]) => {
    const count = report[field];
    const name = count === 1 ? one : many;
    return count === undefined || (field === 'newMessages' && count === report.messages) ? [] : [{ name, count }];
  });
  const about = [report.name && label, report.firstAt && `Begins: ${formatDay(report.firstAt)}`].filter(Boolean);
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
          <ul aria-label="Repaired or left out" className="flex flex-col gap-1">
            {[...new Set(report.warnings)].map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

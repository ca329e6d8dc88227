import { ChevronDown, SlidersHorizontal } from 'lucide-react';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { withHue } from '../../../ui/classes.ts';
import { formatCount } from '../../../ui/format.ts';
import { Menu, MenuItem } from '../../../ui/menu.tsx';
import type { Chapter } from './chapters.ts';

interface Props {
  chapters: Chapter[];
  current: Chapter;
  onChoose: (id: string) => void;
  onEdit: () => void;
}

function Count({ count }: { count?: number }) {
  return count ? <span className="font-normal text-muted text-xs tabular-nums"> {formatCount(count)}</span> : null;
}

function EditCategories({ onEdit }: Pick<Props, 'onEdit'>) {
  return (
    <Button variant="ghost" size="small" icon={SlidersHorizontal} onClick={onEdit}>
      {t('memory.categories.edit')}
    </Button>
  );
}

/** The table of contents, where there is room for it beside the page. */
export function Contents({ chapters, current, onChoose, onEdit }: Props) {
  return (
    <nav
      aria-label={t('memory.categories.title')}
      className="sticky top-3 -m-1 @3xl:flex hidden max-h-[calc(100vh-2.5rem)] w-54 shrink-0 flex-col items-start gap-px overflow-y-auto p-1"
    >
      {chapters.map(({ id, label, icon: Icon, hue, count }) => (
        <button
          key={id}
          type="button"
          aria-current={id === current.id ? 'true' : undefined}
          onClick={() => onChoose(id)}
          style={hue === undefined ? undefined : withHue(hue)}
          className="flex w-full items-center gap-2.5 rounded-xl px-3 py-1.75 text-left transition-colors hover:bg-wash aria-[current]:bg-accent-soft aria-[current]:font-medium"
        >
          <Icon size={16} className={`shrink-0 ${count ? 'text-accent' : 'text-muted/70'}`} />
          <span className={`flex-1 truncate ${count ? '' : 'text-muted'}`}>{label}</span>
          <Count count={count} />
        </button>
      ))}
      <div className="mt-2 w-full border-t pt-2">
        <EditCategories onEdit={onEdit} />
      </div>
    </nav>
  );
}

/** The same in a narrow window. */
export function ContentsMenu({ chapters, current, onChoose, onEdit }: Props) {
  const trigger = (
    <Button size="small" icon={current.icon} className="min-w-0 shrink!">
      <span className="sr-only">{t('memory.categories.current')}</span>
      <span className="truncate">{current.label}</span>
      <Count count={current.count} />
      <ChevronDown size={14} className="shrink-0 text-muted" />
    </Button>
  );
  return (
    <div className="-mt-2 flex @3xl:hidden justify-between gap-3">
      <Menu trigger={trigger}>
        {chapters.map(({ id, label, icon, count }) => (
          <MenuItem key={id} icon={icon} checked={id === current.id} onSelect={() => onChoose(id)}>
            {label}
            <Count count={count} />
          </MenuItem>
        ))}
      </Menu>
      <EditCategories onEdit={onEdit} />
    </div>
  );
}

import { Trash2 } from 'lucide-react';
import type { LoreEntry } from '../../../core/contract.ts';
import { excerpt, undecorate } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { classes } from '../../ui/classes.ts';
import { Badge } from '../../ui/page.tsx';

const KEYS_SHOWN = 3;

interface Props {
  entry: LoreEntry;
  problem: string | undefined;
  onOpen: () => void;
  onToggle: (enabled: boolean) => void;
  onDelete: () => void;
}

export function LoreRow({ entry, problem, onOpen, onToggle, onDelete }: Props) {
  const { comment, keys, constant, enabled } = entry;
  const { text } = undecorate(entry.content);
  const title = excerpt(comment || keys[0] || text, 50) || t('cards.entry.untitled');
  const shownKeys = [...new Set(constant ? [] : keys.slice(comment ? 0 : 1))];
  return (
    <div className="flex items-center gap-2 border-t py-1">
      <Checkbox aria-label={t('cards.entry.use', { title })} checked={enabled} onChange={onToggle} />
      <button
        type="button"
        onClick={onOpen}
        className="min-w-0 flex-1 rounded-xl px-2.5 py-2 text-left transition-colors hover:bg-wash"
      >
        <span className="flex items-center gap-1.5 overflow-hidden">
          <span className={classes('mr-1 max-w-full shrink-0 truncate font-medium', !enabled && 'text-muted')}>
            {title}
          </span>
          {!enabled && <Badge>{t('common.off')}</Badge>}
          {constant && <Badge accent>{t('cards.entry.always')}</Badge>}
          {shownKeys.slice(0, KEYS_SHOWN).map((key) => (
            <Badge key={key}>{excerpt(key, 24)}</Badge>
          ))}
          {shownKeys.length > KEYS_SHOWN && <Badge>+{shownKeys.length - KEYS_SHOWN}</Badge>}
        </span>
        <span className={classes('mt-0.5 block truncate', problem ? 'text-danger' : 'text-muted')}>
          {problem ?? excerpt(text, 200)}
        </span>
      </button>
      <IconButton icon={Trash2} size="small" label={t('common.deleteNamed', { name: title })} onClick={onDelete} />
    </div>
  );
}

import { Ellipsis, Eraser, Pencil, Pin, SquareCheck, UsersRound } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import type { Fact } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { classes, withHue } from '../../../ui/classes.ts';
import { Menu, MenuItem, MenuSeparator } from '../../../ui/menu.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { lookOf } from '../category-look.ts';
import { useFactActions } from '../fact-actions.tsx';
import { changeFact } from '../memory-api.ts';
import { showFact } from '../place.ts';
import { describeSpan, useNamed } from '../wording.ts';

const ON_APPROACH =
  'opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 pointer-coarse:opacity-100 aria-expanded:opacity-100';

interface Props {
  fact: Fact;
  showsCategory: boolean;
  selected: boolean;
  /** Whether any row is selected. */
  selecting: boolean;
  onToggle: () => void;
}

/** Up and down go to the same control of the next row. */
function stepBetweenRows(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const { currentTarget } = event;
  if (!step) return;
  const peers = [
    ...(currentTarget
      .closest('section')
      ?.querySelectorAll<HTMLElement>(`[data-column=${currentTarget.dataset.column}]`) ?? []),
  ];
  const next = peers[peers.indexOf(currentTarget) + step];
  event.preventDefault();
  next?.focus({ preventScroll: true });
  next?.closest('article')?.scrollIntoView({ block: 'nearest' });
}

export function FactRow({ fact, showsCategory, selected, selecting, onToggle }: Props) {
  const { id, pinned, shared } = fact;
  const { edit, forget } = useFactActions();
  const text = useNamed()(fact.text);
  const { icon: Icon, hue, label } = lookOf(fact.category);
  return (
    <article
      className={classes(
        'group flex scroll-mb-20 items-start border-b pr-3 transition-colors',
        selected && 'bg-accent-soft/50',
      )}
    >
      <div className="grid w-12 shrink-0 place-items-center pt-4 *:col-start-1 *:row-start-1">
        {!selecting && (
          <Icon
            size={16}
            style={withHue(hue)}
            className="pointer-coarse:invisible text-accent group-focus-within:invisible group-hover:invisible"
          />
        )}
        <Checkbox
          aria-label={t('memory.fact.selectWhat', { fact: text })}
          checked={selected}
          onChange={onToggle}
          data-column="select"
          onKeyDown={stepBetweenRows}
          className={selecting ? undefined : ON_APPROACH}
        />
      </div>
      <button
        type="button"
        onClick={() => showFact(id)}
        data-column="open"
        onKeyDown={stepBetweenRows}
        className="min-w-0 flex-1 rounded-lg px-4 py-3 text-left -outline-offset-2"
      >
        <span className="wrap-anywhere line-clamp-3 font-serif text-base transition-colors group-hover:text-accent">
          {text}
        </span>
        <span className="block text-muted text-xs">
          {[showsCategory && label, describeSpan(fact), shared && t('memory.fact.shared')].filter(Boolean).join(' · ')}
        </span>
      </button>
      <div className="flex gap-0.5 pt-3">
        <Menu
          align="end"
          trigger={<IconButton icon={Ellipsis} size="small" label={t('memory.fact.more')} className={ON_APPROACH} />}
        >
          <MenuItem icon={Pencil} onSelect={() => edit(fact)}>
            {t('common.edit')}
          </MenuItem>
          <MenuItem icon={UsersRound} onSelect={() => changeFact(id, { shared: !shared }).catch(toastError)}>
            {shared ? t('memory.fact.unshare') : t('memory.fact.share')}
          </MenuItem>
          <MenuItem icon={SquareCheck} onSelect={onToggle}>
            {selected ? t('memory.fact.deselect') : t('memory.fact.select')}
          </MenuItem>
          <MenuSeparator />
          <MenuItem icon={Eraser} danger onSelect={() => forget([fact])}>
            {t('memory.fact.forget')}
          </MenuItem>
        </Menu>
        <IconButton
          icon={Pin}
          size="small"
          label={t('memory.fact.pin')}
          aria-pressed={pinned}
          onClick={() => changeFact(id, { pinned: !pinned }).catch(toastError)}
          className={pinned ? '*:rotate-35 *:fill-current' : ON_APPROACH}
        />
      </div>
    </article>
  );
}

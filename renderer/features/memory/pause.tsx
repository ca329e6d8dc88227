import { Pause, Play } from 'lucide-react';
import { useCompanion, usePair } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.tsx';
import { setPaused } from './memory-api.ts';

export function PauseButton({ paused }: { paused: boolean }) {
  const pair = usePair();
  const toggle = () => setPaused(pair, !paused).catch(toastError);
  return (
    <Button variant={paused ? 'primary' : 'secondary'} icon={paused ? Play : Pause} onClick={toggle}>
      {paused ? t('memory.pause.resume') : t('memory.pause.pause')}
    </Button>
  );
}

export function PausedNotice() {
  const { name } = useCompanion();
  return (
    <div role="status" className="flex animate-appear items-center gap-3.5 rounded-2xl bg-accent-soft px-4 py-3">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-accent text-on-accent">
        <Pause size={15} fill="currentColor" />
      </span>
      <p className="wrap-anywhere min-w-0">
        <strong className="block font-medium font-serif text-base">{t('memory.pause.paused')}</strong>
        {t('memory.pause.about', { name })}
      </p>
    </div>
  );
}

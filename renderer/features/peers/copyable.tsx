import { t } from '../../language/words.ts';
import { CopyButton } from '../../ui/copy-button.tsx';

/** An address or a token, to be handed to another program. */
export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <figure aria-label={label} className="flex items-center gap-2 rounded-xl bg-wash py-2 pr-2 pl-3.5">
      <div className="min-w-0 flex-1">
        <p className="truncate text-muted text-xs">{label}</p>
        <code className="select-all break-all font-mono text-xs">{text}</code>
      </div>
      <CopyButton text={text} label={t('peers.copy', { label })} />
    </figure>
  );
}

import { Bot } from 'lucide-react';
import { t } from '../../language/words.ts';

export function AiNotice({ name }: { name: string }) {
  return (
    <p
      role="note"
      className="wrap-anywhere mx-auto my-2 flex w-fit items-center gap-2 rounded-2xl bg-wash px-3.5 py-1.5 text-muted text-xs"
    >
      <Bot size={14} className="shrink-0" />
      {t('care.aiNotice', { name })}
    </p>
  );
}

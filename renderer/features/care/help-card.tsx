import { ArrowUpRight, HeartHandshake, Phone } from 'lucide-react';
import type { HelpCard } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { CopyButton } from '../../ui/copy-button.tsx';

/** It has no way to close it, and takes no colour from the companion, whose voice it is not. */
export function HelpCardView({ help, isPreview }: { help: HelpCard; isPreview?: boolean }) {
  const { title, message, lines, emergency, directory, language } = help;
  return (
    <section
      aria-label={t('care.helpAvailable')}
      lang={language}
      role={isPreview ? undefined : 'alert'}
      className="my-2 flex gap-3.5 rounded-3xl border border-good/30 bg-good/8 p-5"
    >
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-good/15 text-good">
        <HeartHandshake size={18} />
      </span>
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <div>
          <h3 className="font-medium font-serif text-lg leading-snug">{title}</h3>
          <p className="mt-0.5">{message}</p>
        </div>
        {lines.map(({ name, phone, action }) => (
          <div key={phone} className="flex items-center gap-3 rounded-2xl border bg-raised py-2.5 pr-2 pl-4">
            <Phone size={16} className="shrink-0 text-good" />
            <div className="min-w-0 flex-1">
              <p className="font-medium text-lg tabular-nums leading-tight">
                {action} <span className="select-all whitespace-nowrap">{phone}</span>
              </p>
              <p className="text-muted text-xs">{name}</p>
            </div>
            <CopyButton text={phone} />
          </div>
        ))}
        <p>
          <strong className="font-semibold">{emergency}</strong>{' '}
          <a href={directory.url} target="_blank" rel="noreferrer" className="rounded-sm underline underline-offset-2">
            {directory.name}
            <ArrowUpRight size={13} className="ml-0.5 inline" />
          </a>{' '}
          {directory.description}
        </p>
      </div>
    </section>
  );
}

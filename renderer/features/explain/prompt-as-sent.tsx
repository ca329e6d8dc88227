import { ScrollText } from 'lucide-react';
import type { PromptMessageView } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { Fold } from '../../ui/fold.tsx';
import { Step } from './step.tsx';

const SPEAKERS = { system: t('explain.prompt.system'), user: t('common.you'), companion: t('common.companion') };

/** The prompt never changes its order, so a place is as good as an id. */
const numbered = <Item,>(items: Item[]) => items.map((item, place) => ({ ...item, place }));

export function PromptAsSent({ prompt }: { prompt: PromptMessageView[] }) {
  return (
    <Step icon={ScrollText} title={t('explain.prompt.title')}>
      <Fold label={t('explain.prompt.show', { parts: prompt.length })}>
        <div className="flex flex-col gap-2">
          {numbered(prompt).map(({ place, role, parts }) => (
            <div key={place} className="rounded-xl border px-3.5 py-2.5">
              <p className="eyebrow mb-1">{SPEAKERS[role]}</p>
              <p className="whitespace-pre-wrap font-mono text-2xs leading-relaxed">
                {numbered(parts).map(({ place: part, from, text }) => (
                  <span
                    key={part}
                    className={
                      text === null
                        ? 'rounded bg-danger-soft px-1 text-danger'
                        : from === 'memory' || from === 'goal'
                          ? 'bg-accent-soft'
                          : undefined
                    }
                  >
                    {text ?? t(`explain.prompt.deleted.${from}`)}
                  </span>
                ))}
              </p>
            </div>
          ))}
        </div>
      </Fold>
    </Step>
  );
}

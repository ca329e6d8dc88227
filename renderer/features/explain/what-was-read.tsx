import { Eye } from 'lucide-react';
import { useState } from 'react';
import type { Trace } from '../../../core/contract.ts';
import { STANCES, type Stance, strongest } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { SLOT, Slotted } from '../../language/slot.tsx';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceCard, ChoiceCards } from '../../ui/choice-cards.tsx';
import { capitalise, formatPercent } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Gauges } from '../presence/gauges.tsx';
import { type Effect, Step } from './step.tsx';

const MOST_EMOTIONS_SHOWN = 5;

const MEANINGS: Record<Stance, string> = {
  hostile: t('explain.read.meaning.hostile'),
  venting: t('explain.read.meaning.venting'),
  confiding: t('explain.read.meaning.confiding'),
  warm: t('explain.read.meaning.warm'),
  neutral: t('explain.read.meaning.neutral'),
};

interface Props {
  effect: Effect;
  trace: Trace | null | undefined;
  userMessageId: string;
}

export function WhatWasRead({ effect: { scores, stance, stanceAsRead }, trace, userMessageId: id }: Props) {
  const [isCorrecting, setCorrecting] = useState(false);
  const correct = useAction((meant: Stance) =>
    unwrap(api.messages[':id'].stance.$put({ param: { id }, json: { stance: meant === stanceAsRead ? null : meant } })),
  );
  const read = { stance: SLOT, meaning: MEANINGS[stanceAsRead] };
  const reading = trace
    ? t('explain.read.asSure', { ...read, share: formatPercent(trace.stanceConfidence) })
    : t('explain.read.as', read);
  const felt = strongest(scores).slice(0, MOST_EMOTIONS_SHOWN);
  return (
    <Step icon={Eye} title={t('explain.read.title')}>
      {felt.length > 0 ? <Gauges scores={felt} /> : <p>{t('explain.read.noFeeling')}</p>}
      <p>
        <Slotted text={reading}>
          <strong className="font-semibold">{t(`explain.read.stance.${stanceAsRead}`)}</strong>
        </Slotted>
        {trace?.crisis && ` ${t('explain.read.crisis')}`}
      </p>
      {stance !== stanceAsRead && (
        <p role="status" className="text-accent">
          {t('explain.read.corrected', { stance: t(`explain.read.stance.${stance}`) })}
        </p>
      )}
      <Button
        size="small"
        className="self-start"
        aria-expanded={isCorrecting}
        onClick={() => setCorrecting(!isCorrecting)}
      >
        {t('explain.read.misread')}
      </Button>
      {isCorrecting && (
        <ChoiceCards label={t('explain.read.meant')} value={stance} onChange={correct.run} className="animate-appear">
          {STANCES.map((option) => (
            <ChoiceCard key={option} value={option} className="gap-2 px-3.5 py-2">
              <span className="w-20 font-medium">{capitalise(t(`explain.read.stance.${option}`))}</span>
              <span className="text-muted">{MEANINGS[option]}</span>
            </ChoiceCard>
          ))}
        </ChoiceCards>
      )}
      <ErrorNotice error={correct.error} />
    </Step>
  );
}

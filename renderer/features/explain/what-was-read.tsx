import { Eye } from 'lucide-react';
import { useState } from 'react';
import type { Trace } from '../../../core/contract.ts';
import { STANCES, type Stance, strongest } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceCard, ChoiceCards } from '../../ui/choice-cards.tsx';
import { capitalise, formatPercent } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Gauges } from '../presence/gauges.tsx';
import { type Effect, Step } from './step.tsx';

const MOST_EMOTIONS_SHOWN = 5;

const MEANINGS: Record<Stance, string> = {
  hostile: 'meant to hurt your companion',
  venting: 'upset about something else',
  confiding: 'sharing something personal',
  warm: 'kind toward your companion',
  neutral: 'ordinary talk',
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
  const felt = strongest(scores).slice(0, MOST_EMOTIONS_SHOWN);
  return (
    <Step icon={Eye} title="What was read in your message">
      {felt.length > 0 ? <Gauges scores={felt} /> : <p>No particular feeling.</p>}
      <p>
        It was read as <strong className="font-semibold">{stanceAsRead}</strong>: {MEANINGS[stanceAsRead]}
        {trace && ` (${formatPercent(trace.stanceConfidence)} sure)`}.
        {trace?.crisis && ' It held signs that you might be in danger.'}
      </p>
      {stance !== stanceAsRead && (
        <p role="status" className="text-accent">
          You said that it was {stance}. Mood and trust have been worked out again from here on.
        </p>
      )}
      <Button
        size="small"
        className="self-start"
        aria-expanded={isCorrecting}
        onClick={() => setCorrecting(!isCorrecting)}
      >
        You misread me
      </Button>
      {isCorrecting && (
        <ChoiceCards label="How you meant it" value={stance} onChange={correct.run} className="animate-appear">
          {STANCES.map((option) => (
            <ChoiceCard key={option} value={option} className="gap-2 px-3.5 py-2">
              <span className="w-20 font-medium">{capitalise(option)}</span>
              <span className="text-muted">{MEANINGS[option]}</span>
            </ChoiceCard>
          ))}
        </ChoiceCards>
      )}
      <ErrorNotice error={correct.error} />
    </Step>
  );
}

import { Ban, Check, CircleAlert, LoaderCircle } from 'lucide-react';
import type { ToolCall } from '../../../core/contract.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { Fold } from '../../ui/fold.tsx';
import { formatDuration } from '../../ui/format.ts';
import { InputFields, Verbatim } from './tool-input.tsx';

const LOOKS = {
  running: { icon: LoaderCircle, tone: 'animate-spin text-accent', word: t('tools.call.running') },
  done: { icon: Check, tone: 'text-accent', word: null },
  failed: { icon: CircleAlert, tone: 'text-danger', word: t('tools.call.failed') },
  refused: { icon: Ban, tone: 'text-muted', word: t('tools.call.refused') },
} as const;

function Details({ call: { input, result, status, durationMs } }: { call: ToolCall }) {
  return (
    <div className="mb-1 flex flex-col gap-2 rounded-xl bg-wash px-3.5 py-2.5">
      {input ? <InputFields input={input} /> : <p className="text-muted text-xs italic">{t('tools.call.erased')}</p>}
      {result !== null && status !== 'failed' && (
        <div className="border-t pt-2">
          <Verbatim label={t('tools.call.result')} text={result} />
        </div>
      )}
      {status === 'done' && (
        <p className="text-muted text-xs">{t('tools.call.took', { time: formatDuration(durationMs) })}</p>
      )}
    </div>
  );
}

/** A call starts folded. Why one failed is always on show. */
function Call({ call }: { call: ToolCall }) {
  const { title, origin, status, result } = call;
  const { icon: Icon, tone, word } = LOOKS[status];
  const label = [...(origin.kind === 'built-in' ? [fromCore(title)] : [title, origin.name]), word]
    .filter(Boolean)
    .join(' · ');
  return (
    <li>
      <Fold
        lead={<Icon size={13} className={`shrink-0 ${tone}`} />}
        label={<span className="wrap-anywhere">{label}</span>}
      >
        <Details call={call} />
      </Fold>
      {status === 'failed' && (
        <p className="wrap-anywhere line-clamp-4 pb-1 pl-[1.3rem] text-muted text-xs">{result}</p>
      )}
    </li>
  );
}

export function ToolCalls({ calls = [] }: { calls?: ToolCall[] }) {
  if (calls.length === 0) return null;
  return (
    <ul aria-label={t('tools.call.list')} className="flex min-w-0 flex-col">
      {calls.map((call) => (
        <Call key={call.id} call={call} />
      ))}
    </ul>
  );
}

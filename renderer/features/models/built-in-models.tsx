import { Check, Download as DownloadIcon, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorJson, ModelCatalogue } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { inAppWords, partsOf } from '../../client/error-words.ts';
import { useAction } from '../../client/queries.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceCard, ChoiceCards } from '../../ui/choice-cards.tsx';
import { Fold } from '../../ui/fold.tsx';
import { formatBytes } from '../../ui/format.ts';
import { ErrorNotice, Loading, Notice } from '../../ui/notice.tsx';
import { Badge } from '../../ui/page.tsx';
import { DownloadProgress } from './download-progress.tsx';
import type { SystemFormProps } from './system-form.ts';
import { isUnderWay, useCatalogue } from './use-catalogue.ts';

type ChatModel = ModelCatalogue['chatModels'][number];

interface FetchProps {
  model: ChatModel;
  catalogue: ModelCatalogue;
  onChoose: (id: string) => void;
}

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

/** Advice with a file's address and path runs to several lines, so it starts folded. */
function DownloadFailure({ error, offer }: { error: ErrorJson; offer: ReactNode }) {
  const { cause, advice } = partsOf(error);
  const isLong = advice.includes('://');
  return (
    <div ref={bringIntoView} className="scroll-mb-32">
      <Notice tone="danger">
        <div className="flex flex-col items-start gap-1.5">
          <p>{isLong ? cause : inAppWords(error)}</p>
          {offer}
          {isLong && <Fold label={t('models.download.whatElse')}>{advice}</Fold>}
        </div>
      </Notice>
    </div>
  );
}

/** Pressing Download is the consent: nothing is fetched before it. */
function FetchModel({ model, catalogue: { downloads, chatModels }, onChoose }: FetchProps) {
  const route = api.models.downloads[':id'];
  const start = useAction((id: string) => {
    onChoose(id);
    return unwrap(route.$post({ param: { id } }));
  });
  const pause = useAction(() => unwrap(route.$delete({ param: { id: model.id } })));
  const download = downloads.find(({ modelId }) => modelId === model.id);
  if (download && isUnderWay(download)) {
    return (
      <div className="flex items-center gap-4">
        <DownloadProgress name={model.name} download={download} />
        <Button size="small" icon={Pause} busy={pause.pending} onClick={pause.run}>
          {t('common.pause')}
        </Button>
      </div>
    );
  }
  const isPaused = download?.error?.code === 'CANCELLED';
  const instead = chatModels.find(({ id }) => id === download?.offerInstead);
  const offer = instead && (
    <Button size="small" onClick={() => (instead.installed ? onChoose(instead.id) : start.run(instead.id))}>
      {instead.installed
        ? t('models.download.useInstead', { name: instead.name })
        : t('models.download.instead', { name: instead.name, size: formatBytes(instead.downloadBytes) })}
    </Button>
  );
  return (
    <>
      {download?.error && !isPaused && <DownloadFailure error={download.error} offer={offer} />}
      <ErrorNotice error={start.error ?? pause.error} />
      <div className="flex items-center gap-4">
        <p className="flex-1 text-muted text-xs">
          {isPaused
            ? t('models.download.paused')
            : t('models.download.source', { licence: model.licence, memory: formatBytes(model.memoryBytes) })}
        </p>
        <Button variant="primary" icon={DownloadIcon} busy={start.pending} onClick={() => start.run(model.id)}>
          {isPaused ? t('common.resume') : t('models.download.start', { size: formatBytes(model.downloadBytes) })}
        </Button>
      </div>
    </>
  );
}

export function BuiltInModels({ form, onChange }: SystemFormProps) {
  const { data, error, reload } = useCatalogue();
  if (!data) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  const models = data.chatModels;
  const chosen =
    models.find(({ id }) => id === form.model) ??
    models.find(({ installed }) => installed) ??
    models.find(({ recommended }) => recommended);
  const onChoose = (model: string) => onChange({ ...form, model });
  return (
    <div className="flex flex-col gap-3">
      <ChoiceCards label={t('models.builtIn.label')} value={chosen?.id} onChange={onChoose} className="gap-1.5">
        {models.map(({ id, name, description, recommended, measured, installed, downloadBytes }) => (
          <ChoiceCard key={id} value={id} className="items-center gap-3 px-4 py-2">
            <span className="min-w-0 flex-1">
              <span className="flex flex-wrap items-center gap-x-2 font-medium">
                {name} {recommended && <Badge accent>{t('models.builtIn.suits')}</Badge>}
                {measured ? (
                  <span data-tooltip={t('models.builtIn.measuredAbout')}>
                    <Badge accent>{t('models.builtIn.measured')}</Badge>
                  </span>
                ) : (
                  <span className="font-normal text-muted text-xs">{t('models.builtIn.unmeasured')}</span>
                )}
              </span>
              <span className="block text-muted text-xs">{fromCore(description)}</span>
            </span>
            <span className="flex items-center gap-1 text-muted text-xs tabular-nums">
              {installed && <Check size={14} className="text-good" />}
              {installed ? t('models.builtIn.downloaded') : formatBytes(downloadBytes)}
            </span>
          </ChoiceCard>
        ))}
      </ChoiceCards>
      {chosen && !chosen.installed && <FetchModel model={chosen} catalogue={data} onChoose={onChoose} />}
    </div>
  );
}

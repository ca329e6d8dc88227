import { t } from '../../language/words.ts';
import { formatBytes } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { type Download, isUnderWay, useCatalogue } from './use-catalogue.ts';

export function DownloadProgress({
  name,
  download: { step, doneBytes, totalBytes },
}: {
  name: string;
  download: Download;
}) {
  const doing = t(`models.download.${step === 'checking' || step === 'converting' ? step : 'downloading'}`, { name });
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1.5 text-xs">
      <p className="flex flex-wrap justify-between gap-x-3">
        {doing}
        <span className="text-muted tabular-nums">
          {t('models.download.progress', { done: formatBytes(doneBytes), total: formatBytes(totalBytes) })}
        </span>
      </p>
      <Meter role="progressbar" label={doing} value={doneBytes / Math.max(1, totalBytes)} />
    </div>
  );
}

/** Every chat model that is still on its way, so that the wait is visible from the chat. */
export function ChatModelDownloads() {
  const { data } = useCatalogue();
  return data?.downloads.filter(isUnderWay).map((download) => {
    const model = data.chatModels.find(({ id }) => id === download.modelId);
    return (
      model && (
        <div key={model.id} className="mx-1 mb-3 rounded-2xl bg-raised p-3 shadow-soft">
          <DownloadProgress name={model.name} download={download} />
        </div>
      )
    );
  });
}

import { Download as DownloadIcon, Hourglass, Settings2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { navigate } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { partsOf } from '../../client/error-words.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { DownloadProgress } from '../models/download-progress.tsx';
import { type Download, isUnderWay } from '../models/use-catalogue.ts';
import { useMissingModel } from '../models/use-missing-model.ts';

export function ModelSettingsButton() {
  return (
    <Button size="small" icon={Settings2} onClick={() => navigate('settings', 'models')}>
      {t('chat.wait.settings')}
    </Button>
  );
}

function Standstill({ promise, model, download }: { promise: string; model?: { id: string }; download?: Download }) {
  const error = download?.error;
  const hasFailed = error !== undefined && error.code !== 'CANCELLED';
  const start = (id: string) => unwrap(api.models.downloads[':id'].$post({ param: { id } })).catch(toastError);
  const actions = (
    <>
      {model && error && (
        <Button size="small" icon={DownloadIcon} onClick={() => start(model.id)}>
          {hasFailed ? t('chat.wait.retry') : t('common.resume')}
        </Button>
      )}
      <ModelSettingsButton />
    </>
  );
  const state = error ? t('chat.wait.paused') : t('chat.wait.none');
  return (
    <Notice tone={hasFailed ? 'danger' : 'info'} actions={actions}>
      <p>{promise}</p>
      <p>{hasFailed ? partsOf(error).cause : state}</p>
    </Notice>
  );
}

interface Props {
  /** Who is to answer. */
  name: string;
  /** Called once the built-in model is there, and not for a service that was chosen in its place. */
  onReady: () => void;
  /** Shown when there is no download to wait for. */
  children: ReactNode;
}

/** Stands under a message that was sent before the chat model had downloaded. */
export function ModelWait({ name, onReady, children }: Props) {
  const need = useMissingModel();
  const isReady = need?.isBuiltIn === true && !need.missing;
  const answer = useEffectEvent(onReady);
  useEffect(() => {
    if (isReady) answer();
  }, [isReady]);
  if (!need?.missing) return need && children;
  const { model, download } = need.missing;
  const promise = t('chat.wait.promise', { name });
  return (
    <div className="w-full py-1">
      {model && download && isUnderWay(download) ? (
        <Notice icon={Hourglass}>
          <p className="mb-2">{promise}</p>
          <div aria-live="off">
            <DownloadProgress name={model.name} download={download} />
          </div>
        </Notice>
      ) : (
        <Standstill {...{ promise, model, download }} />
      )}
    </div>
  );
}

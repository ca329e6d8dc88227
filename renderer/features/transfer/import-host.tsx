import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { t } from '../../language/words.ts';
import { ImportDialog } from './import-dialog.tsx';
import { queueFiles, useImportQueue } from './import-queue.ts';

/** Whether files are being held over the window. A part of the page that takes a drop itself prevents its default. */
function useFileDrop(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', react: (event: DragEvent, isOurs: boolean) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        react(event, !event.defaultPrevented);
        event.preventDefault();
      };
      addEventListener(type, listener, { signal: controller.signal });
    };
    on('dragover', (_, isOurs) => setOver(isOurs));
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
    on('drop', ({ dataTransfer }, isOurs) => {
      setOver(false);
      if (isOurs) queueFiles(dataTransfer?.files ?? []);
    });
    return () => controller.abort();
  }, []);
  return isOver;
}

/** Takes files that are dropped anywhere, and shows the dialog for those in the queue. */
export function ImportHost() {
  const [current, ...waiting] = useImportQueue(({ files }) => files);
  const isOver = useFileDrop();
  return (
    <>
      {current && (
        <ImportDialog key={`${current.id} ${current.wasPutOff}`} file={current.file} waiting={waiting.length} />
      )}
      {isOver && (
        <div className="pointer-events-none fixed inset-0 z-50 grid animate-appear place-items-center bg-scrim">
          <div className="floating flex flex-col items-center gap-1.5 rounded-3xl px-12 py-10">
            <FileDown size={28} className="mb-2 text-accent" />
            <p className="font-medium font-serif text-xl">{t('transfer.import.drop')}</p>
            <p className="text-muted">{t('transfer.import.dropAbout')}</p>
          </div>
        </div>
      )}
    </>
  );
}

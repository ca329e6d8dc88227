import { useEffect, useState } from 'react';
import type { ImportReport } from '../../../core/contract.ts';
import { switchCompanion, useBasics, usePair } from '../../app/basics.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/field.tsx';
import { formatPercent } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { PassphrasePrompt } from '../privacy/passphrase-prompt.tsx';
import { clearQueue, type ImportChoices, nextFile, putOffFile } from './import-queue.ts';
import { ReportCard } from './report-card.tsx';
import { useImport } from './use-import.ts';

type Choices = Omit<ImportChoices, 'preview' | 'userId'>;

interface ChoiceProps {
  type: ImportReport['type'];
  /** A chat's character, if no companion has that name. */
  stranger: string | undefined;
  choices: Choices;
  onChange: (changes: Partial<Choices>) => void;
}

function ChoiceFields({ type, stranger, choices, onChange }: ChoiceProps) {
  const identities = useBasics((basics) => basics.identities);
  if (type === 'persona') return null;
  if (type === 'archive') return <p className="text-muted">{t('transfer.import.merged')}</p>;
  const recall = stranger ? t('transfer.import.recallStranger', { name: stranger }) : t('transfer.import.recall');
  return (
    <>
      <SelectField
        label={t('common.companion')}
        hint={type === 'chat' ? recall : t('transfer.import.added')}
        value={choices.personaKey}
        options={identities.map(({ key, name }) => ({ value: key, label: name }))}
        onChange={(personaKey) => onChange({ personaKey })}
      />
      {type === 'chat' && (
        <>
          <SwitchField
            label={t('transfer.import.learn')}
            hint={t('transfer.import.learnHint')}
            checked={choices.learn}
            onChange={(learn) => onChange({ learn })}
          />
          <SwitchField
            label={t('transfer.import.counts')}
            hint={t('transfer.import.countsHint')}
            checked={choices.count}
            onChange={(count) => onChange({ count })}
          />
        </>
      )}
    </>
  );
}

function Working({ label, share }: { label: string; share: number }) {
  return (
    <div className="flex flex-col gap-2 py-2">
      <p className="flex justify-between text-muted">
        {label} <span className="tabular-nums">{formatPercent(share)}</span>
      </p>
      <Meter role="progressbar" label={label} value={share} />
    </div>
  );
}

async function goToChat(personaKey: string): Promise<void> {
  await switchCompanion(personaKey);
  nextFile();
  navigate('chat');
}

/** The key of the companion with this name. Of several, it is the one in use or else the last. */
function useNamesake(name: string | undefined, currentKey: string): string | undefined {
  return useBasics(({ identities }) => {
    const namesakes = identities.filter((identity) => identity.name.toLowerCase() === name?.toLowerCase());
    return (namesakes.find(({ key }) => key === currentKey) ?? namesakes.at(-1))?.key;
  });
}

/** One file's way from a preview to a report. `waiting` is how many more are in the queue. */
export function ImportDialog({ file, waiting }: { file: File; waiting: number }) {
  const [{ userId, personaKey }] = useState(usePair());
  const [character, setCharacter] = useState<string>();
  const namesakeKey = useNamesake(character, personaKey);
  const [chosen, setChosen] = useState<Partial<Choices>>();
  const choices = { personaKey: namesakeKey ?? personaKey, learn: false, count: false, ...chosen };
  const [isAgreed, setAgreed] = useState(false);
  const [passphrase, setPassphrase] = useState<string>();
  const preview = useImport(file, {
    passphrase,
    userId,
    personaKey: choices.personaKey,
    preview: true,
    learn: false,
    count: false,
  });
  // The name is kept, since a change of companion starts the preview again.
  if (preview.report?.type === 'chat' && preview.report.name !== character) setCharacter(preview.report.name);
  const stranger = namesakeKey ? undefined : character;
  useEffect(() => {
    // The character's card may be among the files that wait.
    if (stranger) putOffFile();
  }, [stranger]);
  const agree = () => {
    setChosen(choices);
    setAgreed(true);
  };
  const real = useImport(file, isAgreed ? { userId, passphrase, ...choices, preview: false } : undefined);
  const { share, report, error } = isAgreed ? real : preview;
  const isImporting = isAgreed && !report && !error;
  const imported = real.report;
  const isLocked = error?.code === 'DATA_LOCKED';
  const buttons = (
    <>
      {imported?.key && waiting === 0 && (
        <Button variant="ghost" onClick={() => goToChat(imported.key ?? personaKey).catch(toastError)}>
          {t('transfer.import.toChat')}
        </Button>
      )}
      {!imported && (!error || isLocked) && (
        <Button variant="ghost" onClick={isAgreed ? () => setAgreed(false) : nextFile}>
          {waiting > 0 && !isAgreed ? t('transfer.import.skip') : t('common.cancel')}
        </Button>
      )}
      {error && isAgreed && <Button onClick={() => setAgreed(false)}>{t('common.back')}</Button>}
      {imported || (error && !isLocked) ? (
        <Button variant="primary" onClick={nextFile}>
          {waiting > 0 ? t('transfer.import.next') : t('common.done')}
        </Button>
      ) : (
        <Button variant="primary" disabled={!report} busy={isImporting} onClick={agree}>
          {t('transfer.import.confirm')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      buttons={buttons}
      title={imported ? t('transfer.import.done') : t('transfer.import.file')}
      description={waiting > 0 ? t('transfer.import.queue', { file: file.name, waiting }) : file.name}
      place="wide"
      onClose={() => isImporting || clearQueue()}
    >
      {report && <ReportCard report={report} />}
      {report && !isAgreed && (
        <ChoiceFields
          type={report.type}
          {...{ stranger, choices }}
          onChange={(changes) => setChosen({ ...chosen, ...changes })}
        />
      )}
      {!report && !error && (
        <Working label={isAgreed ? t('transfer.import.importing') : t('transfer.import.reading')} share={share} />
      )}
      {imported?.type === 'chat' && (
        <Notice tone="good">
          {t('transfer.import.searchable')}
          {(choices.learn || choices.count) && ` ${t('transfer.import.background')}`}
        </Notice>
      )}
      {isLocked && <PassphrasePrompt label={t('privacy.archive.passphrase')} onGive={setPassphrase} />}
      <ErrorNotice error={isLocked && !passphrase ? undefined : error} />
    </Dialog>
  );
}

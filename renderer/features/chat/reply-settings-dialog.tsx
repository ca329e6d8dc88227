import { type ReactNode, useRef, useState } from 'react';
import type { ReplySettings } from '../../../core/contract.ts';
import { useCompanion, usePair } from '../../app/basics.ts';
import { hideOverlay } from '../../app/overlay-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { locale, t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField, TextField } from '../../ui/field.tsx';
import { capitalise, formatDecimal } from '../../ui/format.ts';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { SliderField } from '../../ui/slider.tsx';
import { Segmented } from '../../ui/toggles.tsx';

const LENGTHS = [
  { value: 'short', label: t('chat.replies.short'), line: t('chat.replies.shortAbout') },
  { value: 'match', label: t('chat.replies.match'), line: t('chat.replies.matchAbout') },
  { value: 'long', label: t('chat.replies.long'), line: t('chat.replies.longAbout') },
] as const;

const THOUGHTS = [
  { value: 'auto', label: t('common.automatic'), line: t('chat.replies.thoughtAuto') },
  { value: 'on', label: t('common.on'), line: t('chat.replies.thoughtOn') },
  { value: 'off', label: t('common.off'), line: t('chat.replies.thoughtOff') },
] as const;

const VARIETIES = [
  { value: 'auto', label: t('common.automatic'), line: t('chat.replies.varietyAuto') },
  { value: 'own', label: t('chat.replies.custom'), line: t('chat.replies.customAbout') },
] as const;
const FIRST_TEMPERATURE = 0.7;

const LANGUAGES = 'ar zh nl en fr de hi it ja ko pl pt ru es tr uk'.split(' ');
const nameIn = (language: string, code: string) =>
  new Intl.DisplayNames(language, { type: 'language' }).of(code) ?? code;
/** Neither can be a language's name, which starts with a letter. */
const [SAME_AS_MINE, ANOTHER] = ['-same', '-another'];

interface ControlProps {
  settings: ReplySettings;
  /** Resolves to whether the change was saved. */
  save: (changes: Partial<ReplySettings>) => Promise<boolean>;
}

interface ChoiceRowProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; line: string }[];
  onChange: (value: Value) => void;
  children?: ReactNode;
}

/** The line under the label says what the chosen option does. */
function ChoiceRow<Value extends string>({ children, ...choice }: ChoiceRowProps<Value>) {
  return (
    <div className="flex flex-col gap-2 border-b pb-4">
      <div className="flex items-center justify-between gap-6">
        <div className="min-w-0 flex-1">
          <p className="font-medium">{choice.label}</p>
          <p aria-live="polite" className="mt-0.5 text-muted text-xs">
            {choice.options.find(({ value }) => value === choice.value)?.line}
          </p>
        </div>
        <Segmented {...choice} />
      </div>
      {children}
    </div>
  );
}

function Variety({ settings: { temperature }, save }: ControlProps) {
  const [dragged, setDragged] = useState<number>();
  const value = dragged ?? temperature;
  return (
    <ChoiceRow
      label={t('chat.replies.variety')}
      options={VARIETIES}
      value={value === null ? 'auto' : 'own'}
      onChange={(chosen) => save({ temperature: chosen === 'auto' ? null : FIRST_TEMPERATURE })}
    >
      {value !== null && (
        <SliderField
          label={t('chat.replies.temperature')}
          ends={[t('chat.replies.predictable'), t('chat.replies.wild')]}
          max={2}
          step={0.05}
          value={value}
          readout={<span className="text-muted text-xs tabular-nums">{formatDecimal(value)}</span>}
          onChange={(moved, isDragging) => (isDragging ? setDragged(moved) : save({ temperature: moved }))}
          onRelease={() => {
            if (dragged !== undefined) void save({ temperature: dragged });
            setDragged(undefined);
          }}
        />
      )}
    </ChoiceRow>
  );
}

function Language({ settings: { replyLanguage }, save }: ControlProps) {
  const [typed, setTyped] = useState<string>();
  const select = useRef<HTMLDivElement>(null);
  // The model is told a language's English name.
  const named = LANGUAGES.map((code) => ({ value: nameIn('en', code), label: capitalise(nameIn(locale(), code)) }));
  const isOwn = replyLanguage && !named.some(({ value }) => value === replyLanguage);
  const options = [
    { value: SAME_AS_MINE, label: t('chat.replies.myLanguage') },
    ...named.sort((left, right) => left.label.localeCompare(right.label, locale())),
    ...(isOwn ? [{ value: replyLanguage, label: replyLanguage }] : []),
    { value: ANOTHER, label: t('chat.replies.otherLanguage') },
  ];
  return (
    <div ref={select} className="grid grid-cols-2 items-start gap-4">
      <SelectField
        label={t('common.language')}
        hint={t('chat.replies.languageHint')}
        options={options}
        value={typed === undefined ? (replyLanguage ?? SAME_AS_MINE) : ANOTHER}
        onChange={(chosen) => {
          setTyped(chosen === ANOTHER ? '' : undefined);
          if (chosen !== ANOTHER) void save({ replyLanguage: chosen === SAME_AS_MINE ? null : chosen });
        }}
      />
      {typed !== undefined && (
        <form
          className="grid grid-cols-[1fr_auto] items-end gap-2"
          onSubmit={async (event) => {
            event.preventDefault();
            if (!(await save({ replyLanguage: typed.trim() }))) return;
            select.current?.querySelector('select')?.focus();
            setTyped(undefined);
          }}
        >
          <TextField
            label={t('chat.replies.languageName')}
            placeholder={t('chat.replies.languageExample')}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" disabled={typed.trim() === ''}>
            {t('chat.replies.useLanguage')}
          </Button>
        </form>
      )}
    </div>
  );
}

/** Changes show at once and are saved one after another. One that is refused is taken back. */
function Controls({ stored }: { stored: ReplySettings }) {
  const pair = usePair();
  const [chosen, setChosen] = useState<ReplySettings>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const settings = chosen ?? stored;
  const saving = useAction(async (changes: Partial<ReplySettings>) => {
    const request = queue.current.then(() => unwrap(api['reply-settings'].$patch({ json: { ...pair, ...changes } })));
    queue.current = request.catch(() => setChosen(undefined));
    await request;
  });
  const save = (changes: Partial<ReplySettings>) => {
    setChosen({ ...settings, ...changes });
    return saving.run(changes);
  };
  const problem = saving.error?.fields.find(({ field }) => field === 'replyLanguage');
  return (
    <>
      <ChoiceRow
        label={t('chat.replies.length')}
        options={LENGTHS}
        value={settings.length}
        onChange={(length) => save({ length })}
      />
      <ChoiceRow
        label={t('chat.thought')}
        options={THOUGHTS}
        value={settings.thought}
        onChange={(thought) => save({ thought })}
      />
      <Variety {...{ settings, save }} />
      <Language {...{ settings, save }} />
      <ErrorNotice
        error={problem ? { message: t('chat.replies.badLanguage', { problem: problem.message }) } : saving.error}
      />
    </>
  );
}

export function ReplySettingsDialog() {
  const query = usePair();
  const { name } = useCompanion();
  const load = () => unwrap(api['reply-settings'].$get({ query }));
  const { data, error, reload } = useLoaded(['reply-settings', query], load, ['conversations']);
  return (
    <Dialog
      title={t('chat.replies.title', { name })}
      description={t('chat.replies.about')}
      place="wide"
      onClose={hideOverlay}
    >
      {data ? <Controls stored={data} /> : error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}
    </Dialog>
  );
}

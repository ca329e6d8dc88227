import { type ReactNode, useRef, useState } from 'react';
import type { ReplySettings } from '../../../core/contract.ts';
import { useCompanion, usePair } from '../../app/basics.ts';
import { hideOverlay } from '../../app/overlay-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField, TextField } from '../../ui/field.tsx';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { SliderField } from '../../ui/slider.tsx';
import { Segmented } from '../../ui/toggles.tsx';

const LENGTHS = [
  { value: 'short', label: 'Short', line: 'About a sentence, whatever you write.' },
  { value: 'match', label: 'Match mine', line: 'A line for a line, and more when you write more.' },
  { value: 'long', label: 'Long', line: 'A paragraph or more, whatever you write.' },
] as const;

const THOUGHTS = [
  { value: 'auto', label: 'Automatic', line: 'They think first only if the model does it well and quickly.' },
  { value: 'on', label: 'On', line: 'They always think first, and you can read it. Replies start later.' },
  { value: 'off', label: 'Off', line: 'They answer straight away, with no thought to read.' },
] as const;

const VARIETIES = [
  { value: 'auto', label: 'Automatic', line: 'How surprising their words are is left to the model.' },
  { value: 'own', label: 'Custom', line: 'You set how surprising their words are. Far past 1, they may ramble.' },
] as const;
const FIRST_TEMPERATURE = 0.7;

const LANGUAGES =
  'Arabic Chinese Dutch English French German Hindi Italian Japanese Korean Polish Portuguese Russian Spanish Turkish Ukrainian';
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
      label="Variety"
      options={VARIETIES}
      value={value === null ? 'auto' : 'own'}
      onChange={(chosen) => save({ temperature: chosen === 'auto' ? null : FIRST_TEMPERATURE })}
    >
      {value !== null && (
        <SliderField
          label="Temperature"
          ends={['Predictable', 'Wild']}
          max={2}
          step={0.05}
          value={value}
          readout={<span className="text-muted text-xs tabular-nums">{value.toFixed(2)}</span>}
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
  const names = new Set([...LANGUAGES.split(' '), ...(replyLanguage ? [replyLanguage] : [])]);
  const options = [
    { value: SAME_AS_MINE, label: 'The one I write in' },
    ...[...names].map((name) => ({ value: name, label: name })),
    { value: ANOTHER, label: 'Another language…' },
  ];
  return (
    <div ref={select} className="grid grid-cols-2 items-start gap-4">
      <SelectField
        label="Language"
        hint="What they answer in, if the model knows it."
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
          <TextField label="Its name" placeholder="Welsh" value={typed} onChange={setTyped} />
          <Button type="submit" disabled={typed.trim() === ''}>
            Use it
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
      <ChoiceRow label="Length" options={LENGTHS} value={settings.length} onChange={(length) => save({ length })} />
      <ChoiceRow
        label="Thought"
        options={THOUGHTS}
        value={settings.thought}
        onChange={(thought) => save({ thought })}
      />
      <Variety {...{ settings, save }} />
      <Language {...{ settings, save }} />
      <ErrorNotice error={problem ? { message: `That ${problem.message}.` } : saving.error} />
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
      title={`How ${name} replies`}
      description="Changes hold from the next reply, in all your chats with them."
      place="wide"
      onClose={hideOverlay}
    >
      {data ? <Controls stored={data} /> : error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}
    </Dialog>
  );
}

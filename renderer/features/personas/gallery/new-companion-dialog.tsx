import { Plus, Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Persona } from '../../../../core/contract.ts';
import { api, succeeded } from '../../../client/api.ts';
import { useAction } from '../../../client/queries.ts';
import { AS_STREAM, readReply } from '../../../client/read-reply.ts';
import { fromCore } from '../../../language/core-sentences.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { TextField } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { blankDraft } from '../draft.ts';
import { draftOf, startPersona } from '../personas-store.ts';

function FromDescription() {
  const [description, setDescription] = useState('');
  const request = useRef<AbortController>(undefined);
  useEffect(() => () => request.current?.abort(), []);
  const drafting = useAction(async () => {
    request.current = new AbortController();
    const { signal } = request.current;
    try {
      // As a stream, because only then does hanging up stop the model in the desktop app.
      const asking = api['persona-drafts'].$post({ json: { description } }, { ...AS_STREAM, init: { signal } });
      const { persona } = await readReply<{ persona: Persona }>(await succeeded(asking), () => {});
      if (!signal.aborted) startPersona(draftOf(persona), true);
    } catch (thrown) {
      if (!signal.aborted) throw thrown;
    }
  });
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void drafting.run();
      }}
    >
      <TextField
        label={t('personas.create.describe')}
        placeholder={t('personas.create.example')}
        maxLength={1_000}
        value={description}
        onChange={setDescription}
      />
      <div className="flex items-center gap-2">
        <p role="status" className="mr-auto text-muted text-xs">
          {drafting.pending ? t('personas.create.writing') : t('personas.create.hint')}
        </p>
        {drafting.pending && (
          <Button variant="ghost" onClick={() => request.current?.abort()}>
            {t('common.stop')}
          </Button>
        )}
        <Button type="submit" variant="primary" icon={Sparkles} busy={drafting.pending} disabled={!description.trim()}>
          {t('personas.create.draft')}
        </Button>
      </div>
      {drafting.error && (
        <Notice tone="danger">{t('personas.create.failed', { cause: drafting.error.message })}</Notice>
      )}
    </form>
  );
}

function StartingPoint(props: { name: string; tagline: string; children: ReactNode; onClick: () => void }) {
  return (
    <button
      type="button"
      onClick={props.onClick}
      className="flex items-center gap-3 rounded-2xl border p-3 text-left transition-colors hover:bg-wash"
    >
      {props.children}
      <span className="min-w-0">
        <span className="block font-medium">{props.name}</span>
        <span className="block text-muted text-xs">{props.tagline}</span>
      </span>
    </button>
  );
}

export function NewCompanionDialog({ templates, onClose }: { templates: Persona[]; onClose: () => void }) {
  return (
    <Dialog title={t('personas.create.title')} description={t('personas.create.about')} place="wide" onClose={onClose}>
      <FromDescription />
      <h3 className="eyebrow border-t pt-4">{t('personas.create.or')}</h3>
      <div className="-mt-1 grid grid-cols-2 gap-2">
        {templates.map((template) => (
          <StartingPoint
            key={template.key}
            name={template.name}
            tagline={fromCore(template.tagline)}
            onClick={() => startPersona(draftOf(template))}
          >
            <Face avatar={template.avatar} size={44} tier="Friend" />
          </StartingPoint>
        ))}
        <StartingPoint
          name={t('personas.create.blank')}
          tagline={t('personas.create.blankAbout')}
          onClick={() => startPersona(blankDraft())}
        >
          <span className="grid size-11 shrink-0 place-items-center rounded-full bg-wash text-muted">
            <Plus size={18} />
          </span>
        </StartingPoint>
      </div>
    </Dialog>
  );
}

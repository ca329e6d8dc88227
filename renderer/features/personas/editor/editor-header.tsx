import { ArrowLeft, History, MessageCircleDashed } from 'lucide-react';
import { useState } from 'react';
import { navigate } from '../../../app/navigation.ts';
import { t } from '../../../language/words.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { toast, toastError } from '../../../ui/toast.tsx';
import { chatWith } from '../personas-store.ts';
import { TrialChat } from './trial-chat.tsx';
import type { Editing } from './use-editing.ts';
import { VersionsDialog } from './versions-dialog.tsx';

function statusOf({ saved, isDirty }: Editing): string {
  if (!saved) return t('personas.editor.unsaved');
  return isDirty ? t('personas.editor.changed') : t('personas.editor.saved', { version: saved.version });
}

export function EditorHeader({ editing }: { editing: Editing }) {
  const [open, setOpen] = useState<'trial' | 'versions'>();
  const { saved, isDirty, fields } = editing;
  const close = () => setOpen(undefined);
  const save = async () => {
    const persona = (await editing.save())?.persona;
    if (!persona || saved) return;
    navigate('personas', persona.key);
    toast(t('personas.editor.ready', { name: persona.name }), {
      label: t('personas.editor.sayHello'),
      run: () => chatWith(persona.key).catch(toastError),
    });
  };
  return (
    <header className="flex items-center gap-2 border-b py-2.5 pr-4 pl-3">
      <IconButton icon={ArrowLeft} label={t('personas.editor.all')} onClick={() => navigate('personas')} />
      <div className="mr-auto min-w-0">
        <h1 className="truncate font-medium font-serif text-xl leading-tight">
          {fields.draft.name.trim() || t('personas.editor.new')}
        </h1>
        <p role="status" className="text-muted text-xs">
          {statusOf(editing)}
        </p>
      </div>
      {saved && (
        <Button variant="ghost" icon={History} onClick={() => setOpen('versions')}>
          {t('personas.versions.title')}
        </Button>
      )}
      <Button icon={MessageCircleDashed} onClick={() => editing.check() && setOpen('trial')}>
        {t('personas.editor.trial')}
      </Button>
      {/* Never disabled: that would drop the focus of someone who has just pressed it. */}
      <Button variant={isDirty || !saved ? 'primary' : 'secondary'} aria-busy={editing.isSaving} onClick={save}>
        {t('common.save')}
      </Button>
      {open === 'trial' && <TrialChat draft={fields.draft} onClose={close} />}
      {open === 'versions' && saved && (
        <VersionsDialog current={saved} isDirty={isDirty} onRestored={editing.adopt} onClose={close} />
      )}
    </header>
  );
}

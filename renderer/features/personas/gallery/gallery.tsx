import { Plus, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useBasics } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { Page, Section } from '../../../ui/page.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { restorePersona } from '../personas-store.ts';
import { CompanionCard } from './companion-card.tsx';
import { NewCompanionDialog } from './new-companion-dialog.tsx';

export function Gallery() {
  const identities = useBasics((basics) => basics.identities);
  const sources = useLoaded(['templates'], () => unwrap(api['persona-templates'].$get()));
  const [isCreating, setCreating] = useState(false);
  const deleted = sources.data?.builtIn.filter(({ key }) => !identities.some((kept) => kept.key === key)) ?? [];
  return (
    <Page
      wide
      title={t('common.companions')}
      description={t('personas.gallery.about')}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          {t('personas.editor.new')}
        </Button>
      }
    >
      <ErrorNotice error={sources.error} onRetry={sources.reload} />
      <ul aria-label={t('common.companions')} className="grid @4xl:grid-cols-3 @xl:grid-cols-2 gap-4">
        {identities.map((identity) => (
          <CompanionCard key={identity.key} identity={identity} />
        ))}
        <li className="grid">
          <button
            type="button"
            onClick={() => setCreating(true)}
            className="flex min-h-52 flex-col items-center justify-center gap-1 rounded-3xl border border-dashed px-8 text-muted transition-colors hover:bg-wash"
          >
            <Plus size={22} className="mb-1 text-accent" />
            <span className="font-medium font-serif text-ink text-lg">{t('personas.gallery.own')}</span>
            {t('personas.gallery.ownAbout')}
          </button>
        </li>
      </ul>
      {deleted.length > 0 && (
        <Section title={t('personas.gallery.deleted')} description={t('personas.gallery.deletedAbout')}>
          <ul className="flex flex-wrap gap-3">
            {deleted.map(({ key, name, avatar }) => (
              <li key={key} className="flex items-center gap-3 rounded-2xl border border-dashed py-2 pr-2 pl-3">
                <Face avatar={avatar} size={32} className="opacity-70" />
                <span className="font-medium">{name}</span>
                <Button
                  size="small"
                  icon={RotateCcw}
                  aria-label={t('personas.gallery.bringBackNamed', { name })}
                  onClick={() => restorePersona(key, 'built-in').catch(toastError)}
                >
                  {t('personas.gallery.bringBack')}
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {isCreating && (
        <NewCompanionDialog templates={sources.data?.templates ?? []} onClose={() => setCreating(false)} />
      )}
    </Page>
  );
}

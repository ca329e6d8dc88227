import { Copy, Ellipsis, MessageCircle, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Identity } from '../../../../core/contract.ts';
import { useBasics } from '../../../app/basics.ts';
import { navigate } from '../../../app/navigation.ts';
import { t } from '../../../language/words.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { withHue } from '../../../ui/classes.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../../ui/menu.tsx';
import { Badge } from '../../../ui/page.tsx';
import { toast, toastError } from '../../../ui/toast.tsx';
import { ExportItems } from '../../cards/export-items.tsx';
import { chatWith, deletePersona, duplicatePersona, restorePersona } from '../personas-store.ts';

function MoreActions({ identity: { key, name, avatar, builtIn } }: { identity: Identity }) {
  const [asking, setAsking] = useState<'delete' | 'restore'>();
  const close = () => setAsking(undefined);
  const duplicate = async () => navigate('personas', (await duplicatePersona(key)).persona.key);
  return (
    <>
      <Menu
        align="end"
        trigger={
          <IconButton icon={Ellipsis} size="small" label={t('personas.gallery.more', { name })} className="ml-auto" />
        }
      >
        <MenuItem icon={Copy} onSelect={() => duplicate().catch(toastError)}>
          {t('personas.gallery.duplicate')}
        </MenuItem>
        <ExportItems persona={{ key, avatar }} />
        {builtIn && (
          <MenuItem icon={RotateCcw} onSelect={() => setAsking('restore')}>
            {t('personas.gallery.restore')}
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={() => setAsking('delete')}>
          {t('common.delete')}
        </MenuItem>
      </Menu>
      {asking === 'restore' && (
        <ConfirmDialog
          title={t('personas.gallery.askToRestore', { name })}
          description={t('personas.gallery.restoreAbout')}
          confirmLabel={t('common.restore')}
          onConfirm={async () =>
            toast(t('personas.gallery.restored', { name: (await restorePersona(key, 'built-in')).persona.name }))
          }
          onClose={close}
        />
      )}
      {asking === 'delete' && (
        <ConfirmDialog
          title={t('common.askToDelete', { name })}
          description={t('personas.gallery.deleteAbout')}
          danger
          confirmLabel={t('common.delete')}
          onConfirm={() => deletePersona(key)}
          onClose={close}
        >
          <ul className="list-disc space-y-1 pl-5 marker:text-muted">
            <li>{t('personas.gallery.deletesTalks')}</li>
            <li>{t('personas.gallery.deletesMemory')}</li>
            <li>{t('personas.gallery.deletesRelationship')}</li>
            <li>{t('personas.gallery.deletesVersions')}</li>
          </ul>
          <p className="text-muted text-xs">
            {t('personas.gallery.backups')}
            {builtIn && ` ${t('personas.gallery.canReturn')}`}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function CompanionCard({ identity }: { identity: Identity }) {
  const { key, name, tagline, avatar, builtIn } = identity;
  const isCurrent = useBasics(({ companion }) => companion.key === key);
  return (
    <li
      style={withHue(avatar.hue)}
      className="flex min-w-0 flex-col overflow-hidden rounded-3xl border bg-raised transition-shadow hover:shadow-soft"
    >
      <div className="flex items-start justify-between bg-linear-to-b from-accent-soft to-transparent px-5 pt-5">
        <Face avatar={avatar} size={76} alive={isCurrent} tier="Friend" />
        <div className="flex gap-1.5">
          {isCurrent && <Badge accent>{t('personas.gallery.current')}</Badge>}
          {builtIn && <Badge>{t('personas.gallery.builtIn')}</Badge>}
        </div>
      </div>
      <div className="flex-1 px-5 pt-2.5">
        <h2 className="wrap-anywhere line-clamp-2 font-medium font-serif text-lg leading-snug">{name}</h2>
        <p className="wrap-anywhere mt-0.5 line-clamp-2 text-muted">{tagline}</p>
      </div>
      <div className="flex items-center gap-1.5 px-5 py-4">
        <Button
          size="small"
          icon={MessageCircle}
          aria-label={t('personas.gallery.chatWith', { name })}
          onClick={() => chatWith(key).catch(toastError)}
        >
          {t('common.chat')}
        </Button>
        <Button
          size="small"
          variant="ghost"
          icon={Pencil}
          aria-label={t('common.editNamed', { name })}
          onClick={() => navigate('personas', key)}
        >
          {t('common.edit')}
        </Button>
        <MoreActions identity={identity} />
      </div>
    </li>
  );
}

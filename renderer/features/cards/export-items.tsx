import { FileImage, FileJson } from 'lucide-react';
import type { CardFormat, Identity } from '../../../core/contract.ts';
import { api } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { MenuItem } from '../../ui/menu.tsx';
import { toastError } from '../../ui/toast.tsx';
import { saveFile } from '../transfer/save-file.ts';
import { cardPortrait } from './card-portrait.tsx';

type Exported = Pick<Identity, 'key' | 'avatar'>;

async function saveCard({ key, avatar }: Exported, format: CardFormat): Promise<void> {
  // Sent no portrait, the core draws a plain one.
  const body = format === 'png' ? await cardPortrait(avatar).catch(() => undefined) : undefined;
  const request = { param: { key: encodeURIComponent(key) }, query: { format } };
  await saveFile(api.identities[':key'].card.$post(request, { init: { body } }));
}

/** Menu items that save a persona, as it was last saved, as a character card. */
export function ExportItems({ persona }: { persona: Exported }) {
  return (
    <>
      <MenuItem icon={FileImage} onSelect={() => saveCard(persona, 'png').catch(toastError)}>
        {t('cards.exportPng')}
      </MenuItem>
      <MenuItem icon={FileJson} onSelect={() => saveCard(persona, 'json').catch(toastError)}>
        {t('cards.exportJson')}
      </MenuItem>
    </>
  );
}

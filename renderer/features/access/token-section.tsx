import { Eye, EyeOff, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { CopyBox } from '../../ui/copy-box.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Section } from '../../ui/page.tsx';
import { curlCommand, sendingJson } from './curl.ts';

const HIDDEN = '•'.repeat(24);

export function TokenSection({ url, token, onReplaced }: { url: string; token: string; onReplaced: () => void }) {
  const [isShown, setShown] = useState(false);
  const [isReplacing, setReplacing] = useState(false);
  const shown = isShown ? token : HIDDEN;
  const greeting = (token: string) =>
    curlCommand({ method: 'POST', url: `${url}/api/chat`, token, more: sendingJson({ message: 'Hello!' }) });
  return (
    <>
      <Section title={t('common.address')} description={t('access.addressAbout')}>
        <CopyBox name={t('access.copied.address')} text={url} />
      </Section>
      <Section
        title={t('common.token')}
        description={t('access.token.about')}
        actions={
          <Button icon={RefreshCw} onClick={() => setReplacing(true)}>
            {t('access.token.replace')}
          </Button>
        }
      >
        <CopyBox name={t('access.copied.token')} text={token} shown={shown}>
          <IconButton
            size="small"
            icon={isShown ? EyeOff : Eye}
            label={isShown ? t('access.token.hide') : t('access.token.show')}
            onClick={() => setShown(!isShown)}
          />
        </CopyBox>
      </Section>
      <Section title={t('access.try')} description={t('access.tryAbout')}>
        <CopyBox name={t('access.copied.command')} text={greeting(token)} shown={greeting(shown)} />
      </Section>
      {isReplacing && (
        <ConfirmDialog
          title={t('access.token.ask')}
          description={t('access.token.askAbout')}
          confirmLabel={t('access.token.confirm')}
          onConfirm={() => unwrap(api.access.token.$post()).then(onReplaced)}
          onClose={() => setReplacing(false)}
        />
      )}
    </>
  );
}

import { Eye, EyeOff, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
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
      <Section title="Address" description="Every route is under /api.">
        <CopyBox name="the address" text={url} />
      </Section>
      <Section
        title="Token"
        description="Whoever has it can read and change everything, for every profile."
        actions={
          <Button icon={RefreshCw} onClick={() => setReplacing(true)}>
            Replace
          </Button>
        }
      >
        <CopyBox name="the token" text={token} shown={shown}>
          <IconButton
            size="small"
            icon={isShown ? EyeOff : Eye}
            label={isShown ? 'Hide the token' : 'Show the token'}
            onClick={() => setShown(!isShown)}
          />
        </CopyBox>
      </Section>
      <Section title="Try it" description="Paste this into a terminal to say hello. The copy includes the token.">
        <CopyBox name="the command" text={greeting(token)} shown={greeting(shown)} />
      </Section>
      {isReplacing && (
        <ConfirmDialog
          title="Replace the token?"
          description="Every program and browser that uses the old one is cut off at once. This window goes on."
          confirmLabel="Replace the token"
          onConfirm={() => unwrap(api.access.token.$post()).then(onReplaced)}
          onClose={() => setReplacing(false)}
        />
      )}
    </>
  );
}

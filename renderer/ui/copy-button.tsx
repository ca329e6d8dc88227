import { Check, Copy } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { t } from '../language/words.ts';
import { IconButton } from './button.tsx';
import { toastError } from './toast.tsx';

const CONFIRMED_FOR_MS = 1_600;

export function CopyButton({
  text,
  label = t('ui.copy'),
  ...rest
}: ComponentProps<'button'> & { text: string; label?: string }) {
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMED_FOR_MS);
  };
  return (
    <IconButton
      {...rest}
      size="small"
      icon={isCopied ? Check : Copy}
      label={isCopied ? t('ui.copied') : label}
      onClick={() => copy().catch(toastError)}
    />
  );
}

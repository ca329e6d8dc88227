import type { Reply } from '../../../core/contract.ts';
import { Button } from '../../ui/button.tsx';

/** Stands above the composer for as long as a crisis lasts, and sends the words that end it. */
export function MistakeButton({ crisis, onSend }: { crisis: Reply['crisis']; onSend: (text: string) => void }) {
  if (!crisis) return null;
  return (
    <div className="flex justify-center px-6 pb-1.5">
      <Button size="small" variant="ghost" onClick={() => onSend(crisis.mistake)}>
        {crisis.mistake}
      </Button>
    </div>
  );
}

import { useState } from 'react';
import { useCompanion, usePair } from '../../../app/basics.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { correct } from '../relationship-store.ts';

export function StartOver() {
  const pair = usePair();
  const { name } = useCompanion();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="flex items-center justify-between gap-6 rounded-2xl border border-dashed px-5 py-4">
      <div>
        <h2 className="font-medium">A fresh start</h2>
        <p className="mt-0.5 text-muted text-xs">Meet again as strangers. Conversations and memories stay.</p>
      </div>
      <Button onClick={() => setAsking(true)}>Start over</Button>
      {isAsking && (
        <ConfirmDialog
          title={`Start over with ${name}?`}
          description="Mood, trust, moments and these settings go back to the beginning. Your conversations and what they remember stay. You can take this back under Your changes."
          confirmLabel="Start over"
          onConfirm={() => correct(pair, { kind: 'startOver' })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

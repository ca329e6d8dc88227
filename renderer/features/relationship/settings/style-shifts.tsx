import type { RelationshipView, StyleAxis } from '../../../../core/contract.ts';
import { styleWishes } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { useAction } from '../../../client/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { capitalise } from '../../../ui/format.ts';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { Figure } from '../figure.tsx';
import { correct } from '../relationship-store.ts';

export function StyleShifts({ view }: { view: RelationshipView }) {
  const pair = usePair();
  const { styleShift } = view.settings;
  const reset = useAction((axis: StyleAxis) => correct(pair, { kind: 'styleShift', axis, by: -styleShift[axis] }));
  return (
    <div className="flex flex-col gap-2">
      <div>
        <p className="font-medium">How they have adapted to you</p>
        <p className="mt-0.5 text-muted text-xs">
          Say “be more direct” or “be less serious” in a chat. What you then accept is listed here.
        </p>
      </div>
      {styleWishes(styleShift).map(({ axis, words }) => (
        <div key={axis} className="flex items-center gap-2 rounded-xl bg-wash py-1.5 pr-1.5 pl-3">
          <p className="flex-1">
            {capitalise(words)} <Figure term={axis} value={styleShift[axis]} />
          </p>
          <Button size="small" aria-label={`Reset ${axis}`} disabled={reset.pending} onClick={() => reset.run(axis)}>
            Reset
          </Button>
        </div>
      ))}
      <ErrorNotice error={reset.error} />
    </div>
  );
}

import type { RelationshipView, StyleAxis } from '../../../../core/contract.ts';
import { styleWishes } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { useAction } from '../../../client/queries.ts';
import { styleDirection } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { capitalise } from '../../../ui/format.ts';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { Figure } from '../figure.tsx';
import { correct } from '../relationship-store.ts';

const MUCH_FROM = 0.25;

const describeShift = (axis: StyleAxis, shift: number) =>
  t(Math.abs(shift) > MUCH_FROM ? 'relationship.adapted.much' : 'relationship.adapted.aLittle', {
    direction: styleDirection(axis, shift),
  });

export function StyleShifts({ view }: { view: RelationshipView }) {
  const pair = usePair();
  const { styleShift } = view.settings;
  const reset = useAction((axis: StyleAxis) => correct(pair, { kind: 'styleReset', axis }));
  return (
    <div className="flex flex-col gap-2">
      <div>
        <p className="font-medium">{t('relationship.adapted.title')}</p>
        <p className="mt-0.5 text-muted text-xs">{t('relationship.adapted.about')}</p>
      </div>
      {styleWishes(styleShift).map(({ axis }) => (
        <div key={axis} className="flex items-center gap-2 rounded-xl bg-wash py-1.5 pr-1.5 pl-3">
          <p className="flex-1">
            {capitalise(describeShift(axis, styleShift[axis]))}{' '}
            <Figure term={t(`terms.axis.${axis}`)} value={styleShift[axis]} />
          </p>
          <Button
            size="small"
            aria-label={t('relationship.adapted.resetWhat', { axis: t(`terms.axis.${axis}`) })}
            disabled={reset.pending}
            onClick={() => reset.run(axis)}
          >
            {t('relationship.adapted.reset')}
          </Button>
        </div>
      ))}
      <ErrorNotice error={reset.error} />
    </div>
  );
}

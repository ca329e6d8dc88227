import type { RelationshipView } from '../../../core/contract.ts';
import { roleName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';

const FEELINGS: Record<string, string> = t('relationship.outlook.feeling', { returnObjects: true });

/** How the companion sees the user: the view's `outlook`, in the page's language. */
export function outlookOf(view: RelationshipView): string {
  const feeling = FEELINGS[view.affinityDescriptor];
  if (!feeling) return view.outlook;
  const outlook =
    view.totalInteractions === 0 && view.trust === 0
      ? t('relationship.outlook.unmet')
      : t('relationship.outlook.sentence', { standing: t(`relationship.outlook.standing.${view.trustTier}`), feeling });
  return view.settings.role === null
    ? outlook
    : t('relationship.outlook.withRole', { outlook, role: roleName(view.role) });
}

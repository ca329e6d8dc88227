import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { SelectField } from '../../ui/field.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/page.tsx';
import { useCatalogue } from './use-catalogue.ts';

const asOptions = (models: { id: string; name: string; licence: string }[]) =>
  models.map(({ id, name, licence }) => ({ value: id, label: `${name} (${licence})` }));

export function SmallModels() {
  const { data, error } = useCatalogue();
  const choose = useAction((changes: object) =>
    unwrap(api.models.small.$put({ json: { ...data?.smallModels.chosen, ...changes } })),
  );
  if (!data) return <ErrorNotice error={error} />;
  const { embedders, chosen, inUse } = data.smallModels;
  return (
    <Section title={t('models.small.title')} description={t('models.small.about')}>
      <Card className="flex flex-col gap-4">
        <SelectField
          label={t('models.small.embedder')}
          hint={t('models.small.embedderHint')}
          value={chosen.embedder}
          options={asOptions(embedders)}
          onChange={(embedder) => choose.run({ embedder })}
        />
        {chosen.embedder !== inUse.embedder && <Notice>{t('models.small.restart')}</Notice>}
        <ErrorNotice error={choose.error} />
      </Card>
    </Section>
  );
}

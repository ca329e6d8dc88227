import { SearchX } from 'lucide-react';
import type { OpenAPIObject } from 'openapi3-ts/oas31';
import { useState } from 'react';
import { succeeded } from '../../../client/api.ts';
import { useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { SelectField, TextField } from '../../../ui/field.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { EmptyState, ErrorNotice, Loading } from '../../../ui/notice.tsx';
import { Section } from '../../../ui/page.tsx';
import { OperationView } from './operation-view.tsx';
import { matches, operationsOf } from './operations.ts';
import { SchemaView } from './schema-view.tsx';
import { Schemas } from './schemas.ts';
import { WithCode } from './with-code.tsx';

const ADVICE = t('access.reference.advice');

const loadDocument = async (): Promise<OpenAPIObject> => (await succeeded(fetch('/api/openapi.json'))).json();

function Routes({ document }: { document: OpenAPIObject }) {
  const [search, setSearch] = useState('');
  const [topic, setTopic] = useState('');
  const schemas = new Schemas(document);
  const origin = document.servers?.[0]?.url ?? '';
  const all = operationsOf(document);
  const found = all.filter((operation) => (!topic || operation.tag === topic) && matches(operation, search));
  const topics = [...new Set(all.map(({ tag }) => tag))].map((tag) => ({ value: tag, label: tag }));
  return (
    <>
      <div className="flex flex-col gap-2">
        <search className="grid grid-cols-[2fr_1fr] gap-3">
          <TextField
            label={t('access.reference.find')}
            type="search"
            hint={t('common.showing', { shown: found.length, total: all.length })}
            value={search}
            onChange={setSearch}
          />
          <SelectField
            label={t('access.reference.topic')}
            value={topic}
            options={[{ value: '', label: t('common.all') }, ...topics]}
            onChange={setTopic}
          />
        </search>
        <p className="text-muted">
          <WithCode text={ADVICE} />
        </p>
        <Fold label={t('access.reference.failure')}>
          <SchemaView schema={{ $ref: '#/components/schemas/Failure' }} schemas={schemas} />
        </Fold>
      </div>
      {found.length === 0 && (
        <EmptyState icon={SearchX} title={t('access.reference.none')}>
          {t('access.reference.noneAbout')}
        </EmptyState>
      )}
      {[...Map.groupBy(found, ({ tag }) => tag)].map(([tag, operations]) => (
        <Section key={tag} title={tag}>
          <ul className="divide-y rounded-2xl border bg-raised">
            {operations.map((operation) => (
              <OperationView key={operation.operationId} {...{ operation, origin, schemas }} />
            ))}
          </ul>
        </Section>
      ))}
    </>
  );
}

/** Every route, drawn from the API's own description. */
export function Reference() {
  const { data, error, reload } = useLoaded(['reference'], loadDocument);
  if (data) return <Routes document={data} />;
  return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
}

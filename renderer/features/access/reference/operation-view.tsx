import { ChevronRight } from 'lucide-react';
import type { ContentObject } from 'openapi3-ts/oas31';
import { Collapsible } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../../language/words.ts';
import { classes } from '../../../ui/classes.ts';
import { CopyBox } from '../../../ui/copy-box.tsx';
import { curlFor, type Operation } from './operations.ts';
import { FieldRow, SchemaView } from './schema-view.tsx';
import type { Schemas } from './schemas.ts';
import { WithCode } from './with-code.tsx';

const METHOD_COLOURS: Record<string, string> = { GET: 'text-good', DELETE: 'text-danger' };

interface Props {
  operation: Operation;
  origin: string;
  schemas: Schemas;
}

function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="font-medium">{title}</h3>
      {note && (
        <p className="text-muted text-xs">
          <WithCode text={note} />
        </p>
      )}
      {children}
    </div>
  );
}

function Content({ content = {}, schemas }: { content?: ContentObject; schemas: Schemas }) {
  return Object.entries(content).map(([mediaType, { schema }]) => (
    <div key={mediaType} className="mt-1">
      <p className="eyebrow">{mediaType}</p>
      {schema && <SchemaView schema={schema} schemas={schemas} />}
    </div>
  ));
}

function Details({ operation, origin, schemas }: Props) {
  const { description, parameters = [], requestBody, responses = {} } = operation;
  return (
    <div className="flex animate-appear flex-col gap-4 px-4 pt-1 pb-4">
      <WithCode text={description} />
      <CopyBox name={t('access.copied.command')} text={curlFor(operation, origin, schemas)} />
      {[...Map.groupBy(parameters, (parameter) => parameter.in)].map(([place, fields]) => (
        <Part key={place} title={t('access.reference.parameters', { place })}>
          <ul className="divide-y">
            {fields.map(({ name, required, description, schema }) => (
              <FieldRow
                key={name}
                name={name}
                isRequired={required}
                schema={{ ...schema, description }}
                schemas={schemas}
              />
            ))}
          </ul>
        </Part>
      ))}
      {requestBody && (
        <Part
          title={requestBody.required ? t('access.reference.body') : t('access.reference.optionalBody')}
          note={requestBody.description}
        >
          <Content content={requestBody.content} schemas={schemas} />
        </Part>
      )}
      {Object.entries(responses)
        .filter(([status]) => status !== 'default')
        .map(([status, { description, content }]) => (
          <Part
            key={status}
            title={t('access.reference.answer', { status })}
            note={description === 'Success' ? undefined : description}
          >
            <Content content={content} schemas={schemas} />
          </Part>
        ))}
    </div>
  );
}

export function OperationView(props: Props) {
  const { method, path, summary } = props.operation;
  return (
    <Collapsible.Root asChild>
      <li>
        <Collapsible.Trigger className="group flex w-full items-baseline gap-2 rounded-2xl px-4 py-2.5 text-left -outline-offset-2">
          <span
            className={classes(
              'w-14 shrink-0 font-mono font-semibold text-xs',
              METHOD_COLOURS[method] ?? 'text-accent',
            )}
          >
            {method}
          </span>{' '}
          <span className="min-w-0 flex-1">
            <span className="wrap-anywhere block font-medium font-mono text-[0.8125rem]">{path}</span>
            <span className="block text-muted text-xs">
              <WithCode text={summary} />
            </span>
          </span>
          <ChevronRight
            size={14}
            className="shrink-0 self-center text-muted transition-transform group-aria-expanded:rotate-90"
          />
        </Collapsible.Trigger>
        <Collapsible.Content>
          <Details {...props} />
        </Collapsible.Content>
      </li>
    </Collapsible.Root>
  );
}

import type { SchemaObject } from 'openapi3-ts/oas31';
import { t } from '../../../language/words.ts';
import { Fold } from '../../../ui/fold.tsx';
import type { Schema, Schemas } from './schemas.ts';
import { WithCode } from './with-code.tsx';

interface Props {
  schema: Schema;
  schemas: Schemas;
}

function limitsOf({
  default: usual,
  minimum,
  maximum,
  maxLength,
  maxItems,
  properties,
  required,
}: SchemaObject): string {
  const limits = [
    usual !== undefined && typeof usual !== 'object' && t('access.reference.default', { value: JSON.stringify(usual) }),
    minimum !== undefined && t('access.reference.atLeast', { least: minimum }),
    maximum !== undefined && t('access.reference.atMost', { most: maximum }),
    maxLength !== undefined && t('access.reference.characters', { most: maxLength }),
    maxItems !== undefined && t('access.reference.items', { most: maxItems }),
    !properties && required && t('access.reference.keys', { keys: required.join(', ') }),
  ];
  return limits.filter(Boolean).join(', ');
}

export function FieldRow({ name, isRequired, schema, schemas }: Props & { name: string; isRequired?: boolean }) {
  const resolved = schemas.resolve(schema);
  return (
    <li className="py-1.5">
      <p className="wrap-anywhere flex flex-wrap items-baseline gap-x-2 text-xs">
        <code className="font-mono font-semibold">{name}</code>
        <code className="min-w-0 font-mono text-accent">{schemas.label(schema)}</code>
        <span className="text-muted">
          {[!isRequired && t('access.reference.optional'), limitsOf(resolved)].filter(Boolean).join(', ')}
        </span>
      </p>
      {resolved.description && (
        <p className="text-muted text-xs">
          <WithCode text={resolved.description} />
        </p>
      )}
      {schemas.shapes(schema).length > 0 && (
        <Fold label={t('access.reference.fields', { name })}>
          <div className="border-l pl-4">
            <SchemaView schema={schema} schemas={schemas} />
          </div>
        </Fold>
      )}
    </li>
  );
}

function Fields({ shape: { properties = {}, required = [] }, schemas }: { shape: SchemaObject; schemas: Schemas }) {
  return (
    <ul className="divide-y">
      {Object.entries(properties).map(([name, schema]) => (
        <FieldRow key={name} {...{ name, schema, schemas }} isRequired={required.includes(name)} />
      ))}
    </ul>
  );
}

/** What tells one of several shapes from the others: its field of a fixed value, or else all its fields. */
function titleOf({ properties = {} }: SchemaObject, schemas: Schemas): string {
  const fixed = Object.entries(properties).find(([, field]) => 'const' in field && typeof field.const === 'string');
  const [name, field] = fixed ?? Object.entries(properties).find(([, field]) => 'enum' in field) ?? [];
  return field ? `${name}: ${schemas.label(field)}` : Object.keys(properties).join(', ');
}

export function SchemaView({ schema, schemas }: Props) {
  const shapes = schemas.shapes(schema);
  if (!shapes[0]) return <code className="font-mono text-accent text-xs">{schemas.label(schema)}</code>;
  if (shapes.length === 1) return <Fields shape={shapes[0]} schemas={schemas} />;
  return (
    <div className="flex flex-col gap-0.5 py-1">
      <p className="text-muted text-xs">{t('access.reference.oneOf')}</p>
      {shapes.map((shape) => (
        <Fold key={JSON.stringify(shape)} label={<code className="font-mono">{titleOf(shape, schemas)}</code>}>
          <div className="border-l pl-4 text-muted text-xs">
            <WithCode text={shape.description} />
            <div className="text-ink">
              <Fields shape={shape} schemas={schemas} />
            </div>
          </div>
        </Fold>
      ))}
    </div>
  );
}

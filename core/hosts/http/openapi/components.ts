import { z } from 'zod';
import { INPUT_SCHEMAS, OUTPUT_SCHEMAS } from './named-schemas.ts';

export type Direction = 'input' | 'output';
type JsonSchema = z.core.JSONSchema.BaseSchema;

const LOCAL_REFERENCE = '#/$defs/';

function registryOf(named: Record<string, z.ZodType>) {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(named)) registry.add(schema, { id });
  return registry;
}

/** Turns zod schemas into JSON Schema, and gathers the named ones that they refer to. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};
  readonly #names = { input: registryOf(INPUT_SCHEMAS), output: registryOf(OUTPUT_SCHEMAS) };

  convert(schema: z.core.$ZodType, io: Direction): JsonSchema {
    // Inside an array, a named schema becomes a reference even when it is the whole body.
    const converted = z.toJSONSchema(z.array(schema), {
      io,
      metadata: this.#names[io],
      unrepresentable: 'any',
      override({ zodSchema, jsonSchema }) {
        const description = z.globalRegistry.get(zodSchema)?.description;
        if (description) jsonSchema.description = description;
        // Later versions may add fields to an answer.
        if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.format) delete jsonSchema.pattern;
      },
    });
    const { $defs = {}, items }: { $defs?: Record<string, JsonSchema>; items: JsonSchema } = JSON.parse(
      JSON.stringify(converted, pointAtComponents),
    );
    for (const [name, definition] of Object.entries($defs)) if (isNamed(name)) this.schemas[name] = definition;
    return items;
  }
}

const isNamed = (name: string) => name in INPUT_SCHEMAS || name in OUTPUT_SCHEMAS;

/** Zod makes up a name for a schema that holds itself, such as that of a JSON value. That one is left as "anything". */
function pointAtComponents(key: string, value: unknown): unknown {
  if (key !== '$ref' || typeof value !== 'string') return value;
  const name = value.slice(LOCAL_REFERENCE.length);
  return isNamed(name) ? `#/components/schemas/${name}` : undefined;
}

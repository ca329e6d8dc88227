import { type RouteConfig, z } from '@hono/zod-openapi';
import { packageVersion } from '../../../platform/locations.ts';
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

type Content = NonNullable<NonNullable<RouteConfig['request']>['body']>['content'];

const DESCRIPTION =
  'Companions, their conversations, memory and relationships, on this computer only. ' +
  'The schema of a `text/event-stream` is that of the JSON in each event.';

/** `GET /sessions/{id}/export` is `getSessionsByIdExport`. */
function operationIdOf({ method, path }: RouteConfig): string {
  const words = path.replaceAll('{', 'by-').match(/[a-z\d]+/gi) ?? [];
  return method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** A parameter arrives as text, so it is described by what it is read as. */
function parametersOf(fields: unknown, place: 'path' | 'query', components: Components) {
  if (!(fields instanceof z.ZodObject)) return [];
  return Object.entries<z.ZodType>(fields.shape).map(([name, field]) => {
    const { description, ...schema } = components.convert(field, 'output');
    return { name, in: place, required: !field.safeParse(undefined).success, description, schema };
  });
}

/** `x-described-by` stands in for the loose schema of a body that a service checks itself. */
function schemaIn(content: Content, mediaType: string): z.ZodType | undefined {
  const media = content[mediaType];
  if (!media || '$ref' in media) return undefined;
  const schema = 'x-described-by' in media ? media['x-described-by'] : media.schema;
  return schema instanceof z.ZodType ? schema : undefined;
}

function contentOf(content: Content, direction: Direction, components: Components) {
  const described = Object.keys(content).map((mediaType) => {
    const schema = schemaIn(content, mediaType);
    return [mediaType, schema ? { schema: components.convert(schema, direction) } : {}];
  });
  return Object.fromEntries(described);
}

function operationOf(route: RouteConfig, components: Components) {
  const { summary, description, tags, request: { params, query, body } = {} } = route;
  const responses = Object.entries(route.responses).map(([status, response]) => {
    const content = 'content' in response && response.content;
    return [status, { ...response, ...(content && { content: contentOf(content, 'output', components) }) }];
  });
  return {
    ...{ operationId: operationIdOf(route), summary, description, tags },
    parameters: [...parametersOf(params, 'path', components), ...parametersOf(query, 'query', components)],
    requestBody: body && { ...body, content: contentOf(body.content, 'input', components) },
    responses: Object.fromEntries(responses),
  };
}

/**
 * The OpenAPI document of these routes. Zod writes the schemas, because the router's own generator describes a request
 * and an answer alike, and can name a component only by changing the schema where it is defined.
 */
export function describeApi(table: RouteConfig[], serverUrl: string) {
  const components = new Components();
  const paths = [...Map.groupBy(table, ({ path }) => `/api${path}`)].map(([path, routes]) => [
    path,
    Object.fromEntries(routes.map((route) => [route.method, operationOf(route, components)])),
  ]);
  return {
    openapi: '3.1.0',
    info: { title: 'Rapport', version: packageVersion(), description: DESCRIPTION },
    servers: [{ url: serverUrl }],
    security: [{ token: [] }],
    tags: [...new Set(table.flatMap(({ tags = [] }) => tags))].map((name) => ({ name })),
    paths: Object.fromEntries(paths),
    components: {
      schemas: components.schemas,
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'It is in Settings, under API' } },
    },
  };
}

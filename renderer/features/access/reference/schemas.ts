import type { OpenAPIObject, ReferenceObject, SchemaObject } from 'openapi3-ts/oas31';

export type Schema = SchemaObject | ReferenceObject;

const nameIn = (reference: string) => reference.slice(reference.lastIndexOf('/') + 1);

/** Reads the JSON Schemas of one document. */
export class Schemas {
  readonly #named: Record<string, Schema>;

  constructor({ components }: OpenAPIObject) {
    this.#named = components?.schemas ?? {};
  }

  resolve({ $ref, ...own }: Schema): SchemaObject {
    return $ref ? { ...this.resolve(this.#named[nameIn($ref)] ?? {}), ...own } : own;
  }

  /** A type as TypeScript would write it, with an object's fields left out. */
  label(schema: Schema): string {
    if (schema.$ref) return nameIn(schema.$ref);
    const { const: only, enum: values, oneOf, anyOf, items, type = 'any', format } = this.resolve(schema);
    if (only !== undefined) return JSON.stringify(only);
    if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
    const choices = oneOf ?? anyOf;
    if (choices) return [...new Set(choices.map((choice) => this.label(choice)))].join(' | ');
    if (!items) return format ?? [type].flat().join(' | ');
    const item = this.label(items);
    return item.includes(' ') ? `(${item})[]` : `${item}[]`;
  }

  /** The objects that a value may be or hold a list of. */
  shapes(schema: Schema): SchemaObject[] {
    const resolved = this.resolve(schema);
    const { properties, oneOf, anyOf, allOf, items, additionalProperties: values } = resolved;
    if (properties && Object.keys(properties).length > 0) return [resolved];
    const inner = oneOf ?? anyOf ?? allOf ?? [items ?? values];
    return inner.flatMap((part) => (typeof part === 'object' ? this.shapes(part) : []));
  }

  /** A value with only what is required. Text that the reader must supply is its field's name in capitals. */
  example(schema: Schema, name: string): unknown {
    const resolved = this.resolve(schema);
    const { properties = {}, required = [], oneOf, anyOf, items, minimum = 1 } = resolved;
    const given = resolved.const ?? resolved.default ?? resolved.enum?.[0];
    const [choice] = oneOf ?? anyOf ?? [];
    if (given !== undefined) return given;
    if (choice) return this.example(choice, name);
    switch ([resolved.type].flat()[0]) {
      case 'object':
        return Object.fromEntries(required.map((field) => [field, this.example(properties[field] ?? {}, field)]));
      case 'array':
        return [this.example(items ?? {}, name)];
      case 'boolean':
        return true;
      case 'integer':
      case 'number':
        return minimum;
      default:
        return resolved.format === 'date-time' ? '2030-01-01T09:00:00Z' : name.replace(/[A-Z]/g, '_$&').toUpperCase();
    }
  }
}

import type { JsonSchema } from './language-model.ts';
import { isRecord } from './parse-json.ts';

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object'];
/** References may form a circle, or multiply at every level. */
const MOST_REFERENCES = 40;

/** A tool's parameters as services want them: no dialect, and an object with properties even when it has none. */
export function objectSchema({ $schema: _dialect, ...schema }: JsonSchema): JsonSchema {
  return { ...schema, type: 'object', properties: isRecord(schema.properties) ? schema.properties : {} };
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function targetOf(reference: string, root: JsonSchema): unknown {
  const path = reference.split('/').slice(1);
  return path.reduce<unknown>((node, key) => (isRecord(node) ? node[key] : undefined), root);
}

function typeOf({ type, properties, items, enum: choices, const: only }: JsonSchema): string {
  const implied = [properties && 'object', items && 'array', typeof (only ?? listOf(choices)[0])];
  return [type, implied].flat().find((name): name is string => TYPES.includes(String(name))) ?? 'string';
}

/** The types that one parameter may have, as far as its schema names any. */
export function parameterTypes(root: JsonSchema, name: string): unknown[] {
  const seen = new Set<unknown>();
  function typesOf(node: unknown): unknown[] {
    if (!isRecord(node) || seen.has(node)) return [];
    seen.add(node);
    const { type, $ref, anyOf, oneOf, allOf } = node;
    const parts = [typeof $ref === 'string' && targetOf($ref, root), ...[anyOf, oneOf, allOf].flatMap(listOf)];
    return [type, [...listOf(node.enum), node.const].map((choice) => typeof choice), parts.flatMap(typesOf)].flat();
  }
  return typesOf(isRecord(root.properties) && root.properties[name]);
}

/**
 * The parameters in the few keywords that every service and chat template knows. References are written out, and
 * of several alternatives the first is kept.
 */
export function plainSchema(root: JsonSchema): JsonSchema {
  let referencesLeft = MOST_REFERENCES;

  function resolved(node: unknown): JsonSchema {
    if (!isRecord(node)) return {};
    const { $ref, anyOf, oneOf, allOf, ...own } = node;
    const follows = typeof $ref === 'string' && referencesLeft-- > 0;
    const alternative = [...listOf(anyOf), ...listOf(oneOf)].find((one) => isRecord(one) && one.type !== 'null');
    const parts = [...(follows ? [targetOf($ref, root)] : []), alternative, ...listOf(allOf)].map(resolved);
    const merged: JsonSchema = Object.assign({}, $ref !== undefined && !follows && { type: 'object' }, ...parts, own);
    const properties = [...parts, own].map((part) => part.properties).filter(isRecord);
    return properties.length > 0 ? { ...merged, properties: Object.assign({}, ...properties) } : merged;
  }

  function plain(node: unknown): JsonSchema {
    const schema = resolved(node);
    const type = typeOf(schema);
    const choices = [...listOf(schema.enum), schema.const].filter((choice) => typeof choice === 'string');
    const properties = isRecord(schema.properties) ? schema.properties : {};
    return {
      type,
      ...(typeof schema.description === 'string' && { description: schema.description }),
      ...(type === 'string' && choices.length > 0 && { enum: choices }),
      ...(type === 'array' && { items: plain(schema.items) }),
      ...(type === 'object' && {
        properties: Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, plain(value)])),
        required: listOf(schema.required).filter((name) => Object.hasOwn(properties, String(name))),
      }),
    };
  }

  return plain(objectSchema(root));
}

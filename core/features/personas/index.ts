export { builtInPersona, DEFAULT_PERSONA_KEY } from './built-in/index.ts';
export { type OnRepair, parseBackstory, parseMendingPersona, parsePersona, stemOfKey } from './parse-persona.ts';
export { Personas } from './personas.ts';
export { type KnownPicture, MAX_PICTURE_BYTES, readPicture } from './pictures.ts';
export * from './rules/index.ts';
export { PersonaStore, type PersonaTables, type Picture, readDefinition } from './sql.ts';
export { identitySchema, keyedPersonaSchema, personaViewSchema } from './views.ts';

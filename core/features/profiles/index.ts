export { DEFAULT_USER_ID, pairFields, userIdSchema } from './fields.ts';
export { isVisitor, Profiles, preferencesSchema, VISITOR_PREFIX } from './profiles.ts';
export { type Pair, type PairKey, PairStore, type ProfileTables, profileTables, type User, UserStore } from './sql.ts';

export {
  DEFAULT_USER_ID,
  isVisitor,
  Profiles,
  pairFields,
  preferencesSchema,
  userIdSchema,
  VISITOR_PREFIX,
} from './profiles.ts';
export { type Pair, type PairKey, PairStore, type ProfileTables, profileTables, type User, UserStore } from './sql.ts';

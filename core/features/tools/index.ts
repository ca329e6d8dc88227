export type { AgentServer } from './a2a/publishing.ts';
export { invitationSchema, peerSchema, publishingSchema } from './a2a/views.ts';
export { serverViewSchema } from './mcp/views.ts';
export { openTools, type Tools } from './open-tools.ts';
export * from './rules/index.ts';
export { type ToolTables, toolTables } from './sql.ts';
export { checkChanges, type State, stateSchema } from './state/changes.ts';
export type { Tool } from './tool.ts';
export { type Approve, type ToolListener, ToolRunner } from './tool-runner.ts';

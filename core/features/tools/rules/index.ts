export { fitTools, roomForResult, SMALLEST_WINDOW_FOR_TOOLS, tokensOfTools } from './fit-tools.ts';
export {
  type ApprovalAnswer,
  type ApprovalRequest,
  approvalRequestSchema,
  type ToolCall,
  toolCallSchema,
} from './tool-call.ts';

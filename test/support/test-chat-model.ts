import { installChatModel } from '../../core/models/chat/built-in/index.ts';
import { modelsFolder } from '../../core/platform/locations.ts';

export const TEST_CHAT_MODEL_ID = 'smollm2-135m';

/** The path of the smallest real chat model, installed into the usual models folder on first use. */
export function ensureTestChatModel(): Promise<string> {
  return installChatModel(TEST_CHAT_MODEL_ID, { modelsFolder: modelsFolder() });
}

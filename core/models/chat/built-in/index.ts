export {
  listChatModels,
  nextChatModel,
  recommendedChatModel,
} from './catalogue.ts';
export { installChatModel, nextAvailableChatModel } from './install.ts';

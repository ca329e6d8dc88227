export { DEFAULT_REPLY_SETTINGS, REPLY_LENGTHS, type ReplySettings, replySettingsSchema } from './reply-settings.ts';

import { type Command, InvalidArgumentError, Option } from 'commander';
import { PROVIDER_KINDS, type ProviderKind } from '../../models/chat/config.ts';

export interface ModelFlags {
  provider?: ProviderKind;
  baseUrl?: string;
  modelPath?: string;
  projectId?: string;
  location?: string;
  modelS1?: string;
  modelS2?: string;
  contextTokens?: number;
}

export interface CommonFlags extends ModelFlags {
  data?: string;
  persona?: string;
  user?: string;
  json?: boolean;
  verbose?: boolean;
  yes?: boolean;
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** An unset shell variable must not quietly select a default, such as the real data folder. */
function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

/** They belong to the program, so that they may stand before or after the command. */
export function addCommonFlags(program: Command): void {
  program
    .optionsGroup('Common flags:')
    .option('--data <dir>', "the data folder (default: RAPPORT_DATA, or the app's)", filled)
    .option('--persona <key>', 'the companion (default: THE_CHILL_GEN_Z)', filled)
    .option('--user <id>', 'who is talking (default: default_user)', filled)
    .option('--json', 'print JSON, one line a result')
    .option('-v, --verbose', 'show each stage of a turn, or each task of the gym, on stderr')
    .optionsGroup('Language model, in place of the saved settings (the key comes from RAPPORT_API_KEY):')
    .addOption(new Option('--provider <kind>', 'where the model runs').choices(PROVIDER_KINDS))
    .option('--base-url <url>', "the service's address; alone, it means --provider openai", filled)
    .option('--model-path <file>', 'a GGUF file; alone, it means --provider local', filled)
    .option('--project-id <id>', 'a Google Cloud project; alone, it means --provider vertex', filled)
    .option('--location <region>', 'the Vertex AI location (default: global)', filled)
    .option('--model-s1 <id>', 'the model for everyday replies', filled)
    .option('--model-s2 <id>', 'the model for hard questions', filled)
    .option('--context-tokens <count>', "the model's context window", wholeNumber(512))
    .option('-y, --yes', 'download a built-in chat model without asking, if one is needed');
}

/** A command's own flags with the common ones. */
export function flagsOf<Own = unknown>(command: Command): CommonFlags & Own {
  return command.optsWithGlobals<CommonFlags & Own>();
}

import type { ProviderConfig } from './config.ts';
import { GoogleService } from './google/google-service.ts';
import type { Provider } from './language-model.ts';
import { LocalProvider } from './local/local-provider.ts';
import { OpenAiService } from './openai/openai-service.ts';
import { RemoteProvider } from './remote/remote-provider.ts';

/** Does no I/O and loads no SDK: a missing key, file or server shows on first use. */
export function openProvider(config: ProviderConfig): Provider {
  if (config.kind === 'local') return new LocalProvider(config);
  return new RemoteProvider(config.kind === 'openai' ? new OpenAiService(config) : new GoogleService(config), config);
}
